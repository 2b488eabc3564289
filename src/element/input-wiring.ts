/** Makes the controllers that take the player's input, and joins them to each other and to the presenter by callbacks. */
import type { Device } from '../kit/input.js';
import type { Twin, TwinGroup } from '../kit/overlay.js';
import { ButtonPresses } from './controllers/button-presses.js';
import { Focus } from './controllers/focus.js';
import { type Host, twinId, windowOf } from './controllers/host.js';
import { Keys } from './controllers/keys.js';
import { Pointers } from './controllers/pointers.js';
import { Twins } from './controllers/twins.js';
import type { Display } from './display.js';
import type { InputKind, Presenter } from './presenter.js';

export interface InputNeeds {
  readonly presenter: Pick<Presenter, 'snapshot' | 'view' | 'motion' | 'guard' | 'input' | 'dropComplaint'>;
  readonly display: Pick<Display, 'card' | 'find' | 'press' | 'dismiss'>;
  twinsDue(): boolean;
  inSight(): boolean;
  targets(): readonly string[];
  readOut(): void;
}

export interface Input {
  device(): Device;
  /** The id of the twin that the player is pointing at, with whatever they used last. */
  pointed(): string | undefined;
  wantFocus(id: string): void;
  /** Puts focus on the open card, or else on the board. */
  enter(): void;
}

const kindOf = (trusted: boolean): InputKind => (trusted ? 'guarded' : 'scripted');

export function wireInput(host: Host, { presenter, display, twinsDue, inSight, targets, readOut }: InputNeeds): Input {
  const { view, motion, guard } = presenter;
  let lastUsed: Device | undefined;
  // Until the player has touched anything, the advice is worded for the kind of pointer that their device has.
  const device = (): Device =>
    (lastUsed ??= windowOf(host).matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse');
  const useDevice = (used: Device): void => {
    if (used !== device()) host.requestUpdate();
    lastUsed = used;
  };
  const meant = (place: { x: number; y: number }): boolean => guard.allowsPress(place, performance.now());
  const twinIn = (groups: readonly TwinGroup[], id: string | undefined): Twin | undefined =>
    groups.flatMap(({ twins }) => twins).find((twin) => twin.id === id);
  // The clock may change the board before a press counts, so the twin is looked up afresh.
  const pressTwin = (id: string, trusted: boolean = true): void =>
    void presenter.input(kindOf(trusted), () => twinIn(view.twins(), id)?.press());

  const twins: Twins = new Twins(host, {
    groups: () => (twinsDue() ? view.twins() : []),
    targets,
    stopOf: (group) => focus.stopOf(group),
  });
  const focus = new Focus(host, {
    groups: () => twins.groups,
    card: () => display.card,
    timed: () => presenter.snapshot.clock.applies,
  });
  const pointers = new Pointers(host, {
    size: () => motion,
    twin: (id) => twinIn(twins.groups, id),
    twinAt: (point) => twins.at(point),
    live: () => presenter.snapshot.live,
    holding: () => presenter.snapshot.live && !!view.holding?.(),
    device,
    useDevice,
    meant,
    pressTwin,
    gesture(pointer, acts) {
      // A view hears that a press is over even if the game has stopped meanwhile, or it would go on holding what it held.
      if (!presenter.snapshot.live && pointer.from) view.pointer?.({ ...pointer, gesture: 'cancel' });
      const used = presenter.input(acts ? 'guarded' : 'passing', () => view.pointer?.(pointer));
      if (used) host.requestUpdate();
      return used;
    },
    wheel: (by) => presenter.input('guarded', () => view.wheel?.(by)),
    pointed() {
      if (device() === 'mouse') presenter.dropComplaint();
      host.requestUpdate();
    },
  });
  new ButtonPresses(host, {
    useDevice,
    meant,
    repeats: (id) => !!display.find(id)?.repeats,
    press: (id, trusted) => display.press(id, kindOf(trusted)),
    pressOutside() {
      const { cover, clock } = presenter.snapshot;
      if (cover?.is === 'paused' && clock.pause === 'away') display.press('resume', 'guarded');
      else display.dismiss();
    },
    enter: () => focus.enter(),
  });
  new Keys(host, {
    inSight,
    cover: () => (presenter.snapshot.cover?.is === 'paused' ? 'paused' : presenter.snapshot.cover && 'card'),
    useDevice,
    press: (id) => !!id && display.press(id, 'guarded'),
    dismiss: () => display.dismiss(),
    pausedAway: () => presenter.snapshot.clock.pause === 'away',
    readOut,
    steer: (key) => presenter.input('guarded', () => view.key?.(key)),
    repeats: (key) => !!view.repeats?.(key),
    steersAt: (id) => twins.groups.some((group) => group.steers && twinIn([group], id)),
    pressTwin,
    stepFocus(id, way) {
      focus.step(id, way);
      presenter.dropComplaint();
      host.requestUpdate();
    },
    enter: () => focus.enter(),
    park: () => focus.park(),
  });

  return {
    device,
    pointed: () => (device() === 'keys' ? twinId(focus.active) : pointers.over),
    wantFocus: (id) => focus.want(id),
    enter: () => focus.enter(),
  };
}
