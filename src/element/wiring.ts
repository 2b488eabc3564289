/**
 * Makes the parts of one puzzle element, and joins them by callbacks. This is the only place that knows them all: no part
 * holds another controller, or the element as anything but a Lit host. It keeps no state of the game.
 */
import type { CSSResult, TemplateResult } from 'lit';
import { causeOf } from '../core/shape.js';
import type { Change } from '../engine/commands.js';
import { memoizeLast } from '../kit/memoize.js';
import { hueKey, type Palette } from '../kit/paint/theme.js';
import type { Puzzle } from '../kit/puzzle.js';
import type { Translate } from '../kit/stage.js';
import type { Translator } from '../kit/text/translator.js';
import { BoardCanvas } from './controllers/canvas.js';
import { EventQueue } from './controllers/event-queue.js';
import { findIn, type Host, windowOf } from './controllers/host.js';
import { LaterLoader } from './controllers/later-loader.js';
import { LinkWatcher } from './controllers/link-watcher.js';
import { LiveRegion } from './controllers/live-region.js';
import { PageWatcher } from './controllers/page-watcher.js';
import { PaintFirst } from './controllers/paint-first.js';
import { BrowserStorage } from './controllers/storage.js';
import { Timer } from './controllers/timer.js';
import { Display } from './display.js';
import { wireInput } from './input-wiring.js';
import { translatorFor } from './language.js';
import type { Player } from './later-parts.js';
import { later as elementLater } from './later.js';
import { Presenter } from './presenter.js';
import type { Values } from './settings/readers.js';
import { readOut } from './wording.js';

export interface WiringNeeds {
  readonly puzzle: Puzzle;
  settings(): Values;
  /** The game, or something else that the page is shown of it, may have changed. */
  changed(): void;
  /** Renders again, without painting the board again. */
  renderOnly(): void;
  /** More styles have arrived. */
  restyle(): void;
}

export interface Wiring {
  readonly presenter: Presenter;
  readonly display: Display;
  readonly events: EventQueue;
  laterStyles(): readonly CSSResult[];
  /** Opens a shared link, if the page's address has one for this element. */
  checkLink(): void;
  /** Looks at once at the size and the place of the board, without waiting for an observer, and calls for the twins. */
  measure(): void;
  /** Paints the board again in the next frame. */
  repaint(): void;
  /** What the next render must wait for, if anything. */
  beforeRender(): Promise<void> | undefined;
  focus(): void;
  render(): TemplateResult;
}

export function wire(host: Host, { puzzle, settings, changed, renderOnly, restyle }: WiringNeeds): Wiring {
  const { rules } = puzzle;
  const events = new EventQueue(host, rules);
  const later = new LaterLoader(host, elementLater, puzzle.later, {
    arrived() {
      translator = undefined;
      restyle();
      if (later.parts) presenter.send({ type: 'equip', teaching: later.parts.own });
    },
    failed: (reason) => events.batch(() => events.add('puzzle-error', { code: 'load-failed', reason })),
  });

  // Words and sound.
  let translator: Translator | undefined;
  const language = (): Translator =>
    (translator ??= translatorFor(page.lang, rules.name, [
      puzzle.messages,
      later.parts?.own.messages,
      later.parts?.shared.messages,
    ]));
  const t: Translate = (key, params) => language().t(key, params);
  const palette = (): Palette => (presenter.snapshot.preferences.palette as Palette | undefined) ?? settings().palette;
  const animationSpeed = (): number => presenter.snapshot.preferences.animationSpeed ?? settings().animationSpeed;
  let soundPlayer: Player | undefined;
  function sound(name: string, step: number = 0, delay: number = 0): void {
    if (!settings().sound || presenter.snapshot.preferences.muted || !page.onScreen || !later.parts) return;
    const { reduced, speed } = presenter.motion;
    (soundPlayer ??= later.parts.shared.soundPlayer(later.parts.own.sounds)).play(
      name,
      step,
      reduced ? 0 : delay / speed / 1000,
    );
  }

  // The game.
  const timer = new Timer(host, () => presenter.send({ type: 'tick' }));
  const presenter: Presenter = new Presenter(puzzle, new BrowserStorage(host), later.parts?.own, {
    ...{ t, sound, animationSpeed },
    hueName: (hue) => t(hueKey(hue, palette())),
    say: (text) => speech.say(text),
    focus: (id) => input.wantFocus(id),
    device: () => input.device(),
    pointed: () => input.pointed(),
    onScreen: () => page.onScreen,
    batch: (work) => events.batch(work),
    changed: afterCommand,
  });
  const { motion, view } = presenter;

  let laterStylesDue = false;
  function afterCommand(changes: readonly Change[]): void {
    const { dueAt, mode, cover, waiting, game } = presenter.snapshot;
    for (const change of changes) {
      events.tell(change);
      if (change.type === 'replaced' || change.type === 'opened') display.setLocal(undefined);
      if (change.type === 'notice') speech.forgetRing();
    }
    // A replay waits for each move to play out.
    timer.set(
      dueAt !== undefined && mode.is === 'replay' ? Math.max(dueAt, performance.now() + motion.remaining) : dueAt,
    );
    // The styles of cards, lessons and replays are not parsed until one of those is shown.
    const beyondPlay = !!cover || mode.is !== 'game';
    if (beyondPlay && !laterStylesDue) {
      laterStylesDue = true;
      restyle();
    }
    if (beyondPlay || waiting || game.assists.includes('hint') || settings().tutorial) later.need();
    changed();
  }

  async function share(): Promise<void> {
    const shared = await later.parts?.shared.share(display.screen, canvas.theme, (detail) =>
      events.ask('puzzle-share', detail),
    );
    if (!shared) return;
    display.setLocal({ shared });
    speech.say(t(shared === 'copied' ? 'copied' : 'copy-by-hand'));
    await host.updateComplete;
    const field = findIn<HTMLTextAreaElement>(host, 'textarea');
    field?.focus();
    field?.select();
  }

  const display: Display = new Display({
    screen: () => ({
      ...{ snapshot: presenter.snapshot, puzzle, later: later.parts?.own, host: settings(), view, t },
      ...{ lang: language().lang, device: input.device(), palette: palette(), animationSpeed: animationSpeed() },
    }),
    later: () => later.parts?.shared,
    send: (command) => presenter.send(command),
    input: (kind, press) => presenter.input(kind, press),
    restart: () => events.ask('puzzle-restart', {}) && presenter.send({ type: 'restart', by: 'player' }),
    share,
    allowsCostly: () => presenter.guard.allowsCostly(performance.now()),
    requestUpdate: () => host.requestUpdate(),
  });
  const links = new LinkWatcher(host, {
    puzzle: rules.name,
    enabled: () => settings().shareUrl !== null,
    open(fields) {
      later.need();
      try {
        if (later.parts) presenter.send(later.parts.shared.readLink(fields, display.screen));
      } catch (error) {
        events.add('puzzle-error', { code: 'bad-link', reason: `The shared link cannot be opened: ${causeOf(error)}` });
      }
      return !!later.parts;
    },
  });

  // The board. Controllers run in the order that they are made, so the twins are in place before focus and speech look.
  /** Until something has happened, and in a hint or a lesson, what to press next is ringed. */
  let targets: readonly string[] = [];
  /** The twins are built in the frame after the first board, unless the page asks for them sooner. */
  let twinsDue = false;
  function buildTwins(): void {
    if (!twinsDue) renderOnly();
    twinsDue = true;
  }
  const paintFirst = new PaintFirst(host);
  const input = wireInput(host, {
    ...{ presenter, display, targets: () => targets },
    twinsDue: () => twinsDue,
    inSight: () => page.inSight,
    readOut: () => speech.say(readOut(presenter.snapshot, view, rules, t)),
  });
  const speech = new LiveRegion(
    host,
    () => !!presenter.snapshot.hint,
    (label) => t('press-next', { label }),
  );
  function showScore(): void {
    const [figure, text] = [
      findIn(host, '.score'),
      presenter.started ? language().number(presenter.rewarded.score) : '',
    ];
    if (!figure || figure.textContent === text) return;
    figure.textContent = text;
    // A score can run to sixteen digits, which must shrink to stay in the header.
    figure.style.fontSize = text.length > 11 ? `${16 / text.length}em` : '';
  }
  const canvas: BoardCanvas = new BoardCanvas(host, {
    ...{ view, motion },
    onScreen: () => page.onScreen,
    measured(width, height) {
      if (presenter.resize(width, height)) host.requestUpdate();
      page.look();
      if (!twinsDue) windowOf(host).requestAnimationFrame(buildTwins);
    },
    painted() {
      showScore();
      if (canvas.theme) later.whenIdle();
    },
  });
  const page: PageWatcher = new PageWatcher(host, {
    attention() {
      if (presenter.started) presenter.send({ type: 'attend', seen: page.inSight, focused: page.focused });
      if (!host.isConnected) soundPlayer?.stop();
      canvas.invalidate();
    },
    scale: () => canvas.rescale(),
    language() {
      translator = undefined;
      canvas.refresh();
      host.requestUpdate();
    },
    reducedMotion: (reduced) => (motion.reduced = reduced),
    print: () => canvas.print(),
  });

  const restyled = memoizeLast((..._look: string[]) => canvas.refresh());
  const tellActions = memoizeLast((json: string) => events.add('puzzle-actions', { actions: JSON.parse(json) as [] }));
  host.addController({
    hostUpdated() {
      showScore();
      restyled(settings().theme, palette());
      if (display.card && host.shadowRoot && canvas.theme)
        later.parts?.shared.paintPictures(host.shadowRoot, display.screen, canvas.theme);
      tellActions(JSON.stringify(display.actions));
    },
  });

  return {
    ...{ presenter, display, events },
    laterStyles: () => (laterStylesDue && later.parts ? later.parts.shared.styles : []),
    checkLink: () => links.check(),
    measure() {
      buildTwins();
      canvas.measure();
    },
    repaint: () => canvas.invalidate(),
    beforeRender: () => paintFirst.painted,
    focus: () => input.enter(),
    render() {
      const { live, hint, mode, game } = presenter.snapshot;
      targets = live && (hint || (mode.is === 'game' && game.fresh && !game.order.challenge)) ? view.targets() : [];
      const { complaint, endingDelay } = presenter;
      const pointing = !!input.pointed();
      return display.render({
        targets,
        complaint,
        endingDelay,
        pointing,
        measured: canvas.measured,
        rewarded: presenter.rewarded,
      });
    },
  };
}
