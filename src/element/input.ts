/** Makes the controllers that take the player's input, and joins them to each other and to the presenter. */
import type { Device, Pointer } from '../kit/input.js';
import type { Twin, TwinGroup } from '../kit/overlay.js';
import type { ButtonBoard } from './button-board.js';
import { ButtonPresses } from './controllers/button-presses.js';
import { Focus } from './controllers/focus.js';
import { type Host, twinId, windowOf } from './controllers/host.js';
import { Keys } from './controllers/keys.js';
import { Pointers } from './controllers/pointers.js';
import { Twins } from './controllers/twins.js';
import type { InputKind, Presenter } from './presenter.js';

export interface InputNeeds {
  readonly presenter: Presenter;
  readonly buttons: ButtonBoard;
  twinsDue(): boolean;
  inSight(): boolean;
  targets(): readonly string[];
  readOut(): void;
  /** The player is reaching for something of this name. */
  expect(name: string): void;
}

const kindOf = (trusted: boolean): InputKind => (trusted ? 'guarded' : 'scripted');

const twinIn = (groups: readonly TwinGroup[], id: string | undefined): Twin | undefined =>
  groups.flatMap(({ twins }) => twins).find((twin) => twin.id === id);

export class Input {
  readonly focus: Focus;
  readonly #host: Host;
  readonly #needs: InputNeeds;
  readonly #twins: Twins;
  readonly #pointers: Pointers;
  #device?: Device;

  /** Controllers run in the order that they are made, so the twins are in place before focus looks for one. */
  constructor(host: Host, needs: InputNeeds) {
    const { presenter } = needs;
    this.#host = host;
    this.#needs = needs;
    this.#twins = new Twins(host, {
      groups: () => (needs.twinsDue() ? presenter.view.twins() : []),
      targets: needs.targets,
      stopOf: (group) => this.focus.stopOf(group),
    });
    this.focus = new Focus(host, { groups: () => this.#twins.groups, timed: () => presenter.snapshot.clock.applies });
    this.#pointers = this.#makePointers();
    this.#makeButtonPresses();
    this.#makeKeys();
  }

  /** What the player used last. Until they have touched anything, it is the kind of pointer that their device has. */
  get device(): Device {
    return (this.#device ??= windowOf(this.#host).matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse');
  }

  /** The id of the twin that the player is pointing at, with whatever they used last. */
  get pointed(): string | undefined {
    return this.device === 'keys' ? twinId(this.focus.active) : this.#pointers.over;
  }

  readonly #useDevice = (used: Device): void => {
    if (used !== this.device) this.#host.requestUpdate();
    this.#device = used;
  };

  /** The clock may change the board before a press counts, so the twin is looked up afresh. */
  readonly #pressTwin = (id: string, trusted: boolean = true): void => {
    this.#needs.presenter.input(kindOf(trusted), (view) => twinIn(view.twins(), id)?.press());
  };

  #gesture(pointer: Pointer, acts: boolean): boolean {
    const { presenter } = this.#needs;
    // A view hears that a press is over even if the game has stopped meanwhile, or it would go on holding what it held.
    if (!presenter.snapshot.live && pointer.from) presenter.view.pointer?.({ ...pointer, gesture: 'cancel' });
    const used = presenter.input(acts ? 'guarded' : 'passing', (view) => view.pointer?.(pointer));
    if (used) this.#host.requestUpdate();
    return used;
  }

  #makePointers(): Pointers {
    const { presenter } = this.#needs;
    return new Pointers(this.#host, {
      guard: presenter.guard,
      size: () => presenter.motion,
      twin: (id) => twinIn(this.#twins.groups, id),
      twinAt: (point) => this.#twins.at(point),
      live: () => presenter.snapshot.live,
      holding: () => presenter.snapshot.live && !!presenter.view.holding?.(),
      device: () => this.device,
      useDevice: this.#useDevice,
      pressTwin: this.#pressTwin,
      gesture: (pointer, acts) => this.#gesture(pointer, acts),
      wheel: (by) => presenter.input('guarded', (view) => view.wheel?.(by)),
      pointed: () => {
        if (this.device === 'mouse') presenter.dropComplaint();
        this.#host.requestUpdate();
      },
    });
  }

  #makeButtonPresses(): void {
    const { presenter, buttons, expect } = this.#needs;
    new ButtonPresses(this.#host, {
      guard: presenter.guard,
      useDevice: this.#useDevice,
      repeats: (id) => !!buttons.find(id)?.repeats,
      press: (id, trusted) => buttons.press(id, kindOf(trusted)),
      expect,
      pressOutside() {
        const { card, clock } = presenter.snapshot;
        if (card?.name === 'paused' && clock.pause === 'away') buttons.press('resume', 'guarded');
        else buttons.dismiss();
      },
      enter: () => this.focus.enter(),
    });
  }

  #makeKeys(): void {
    const { presenter, buttons, inSight, readOut } = this.#needs;
    new Keys(this.#host, {
      inSight,
      readOut,
      card: () => presenter.snapshot.card?.name,
      useDevice: this.#useDevice,
      press: (id) => buttons.press(id, 'guarded'),
      pressKey: (key) => buttons.pressKey(key),
      dismiss: () => buttons.dismiss(),
      pausedAway: () => presenter.snapshot.clock.pause === 'away',
      steer: (key) => presenter.input('guarded', (view) => view.key?.(key)),
      repeats: (key) => !!presenter.view.repeats?.(key),
      steersAt: (id) => this.#twins.groups.some((group) => group.steers && twinIn([group], id)),
      pressTwin: this.#pressTwin,
      stepFocus: (id, way) => {
        this.focus.step(id, way);
        presenter.dropComplaint();
        this.#host.requestUpdate();
      },
      enter: () => this.focus.enter(),
      park: () => this.focus.park(),
    });
  }
}
