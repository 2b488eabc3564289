/**
 * All that a puzzle element does for any puzzle. It makes the engine, the presenter and the controllers, and is the only
 * place that knows them all: none of them holds another, or the element as anything but a Lit host.
 */
import type { CSSResult, TemplateResult } from 'lit';
import type { Change } from '../engine/changes.js';
import type { Command } from '../engine/commands.js';
import { Engine } from '../engine/engine.js';
import type { Snapshot } from '../engine/snapshot.js';
import { FEATURES } from '../features/list.js';
import { memoizeLast } from '../kit/memoize.js';
import { hueKey, type Palette } from '../kit/paint/theme.js';
import type { Puzzle } from '../kit/puzzle.js';
import type { Translate } from '../kit/stage.js';
import type { Translator } from '../kit/text/translator.js';
import { ButtonBoard } from './button-board.js';
import { cardOn } from './cards.js';
import { BoardCanvas } from './controllers/canvas.js';
import { EventQueue } from './controllers/event-queue.js';
import { type Host, windowOf } from './controllers/host.js';
import { LiveRegion } from './controllers/live-region.js';
import { PageWatcher } from './controllers/page-watcher.js';
import { Timer } from './controllers/timer.js';
import type { Feature, PagePorts } from './feature.js';
import { Input } from './input.js';
import { translatorFor } from './language.js';
import { Presenter } from './presenter.js';
import type { Button, Screen } from './screen.js';
import type { Values } from './settings/table.js';
import { frame } from './ui/frame.js';
import { showScore } from './ui/header.js';
import { announce, readOut } from './wording.js';

export interface ShellNeeds {
  readonly puzzle: Puzzle;
  settings(): Values;
  /** The game, or something else that the page is shown of it, may have changed. */
  changed(): void;
  /** Renders again, without painting the board again. */
  renderOnly(): void;
  /** The features in use have these styles. */
  restyle(styles: readonly CSSResult[]): void;
}

export class Shell {
  readonly engine: Engine<Puzzle, PagePorts, Feature>;
  readonly events: EventQueue;
  readonly presenter: Presenter;
  readonly buttons: ButtonBoard;
  readonly input: Input;
  readonly canvas: BoardCanvas;
  readonly #host: Host;
  readonly #needs: ShellNeeds;
  readonly #timer: Timer;
  readonly #speech: LiveRegion;
  readonly #page: PageWatcher;
  /** The requests that are waiting for their features. */
  readonly #asking = new Set<Promise<unknown>>();
  /** How often the page's language or its translations have changed. */
  #languageChanges = 0;
  /** Until something has happened, and in a hint or a lesson, what to press next is ringed. */
  #targets: readonly string[] = [];
  /** The twins are built in the frame after the first board, unless the page asks for them sooner. */
  #twinsDue = false;
  #rendered?: Screen;

  constructor(host: Host, needs: ShellNeeds) {
    const ports: PagePorts = {
      element: host,
      window: () => windowOf(host),
      screen: () => this.screen,
      send: (command) => this.presenter.send(command),
      randomSeed: () => crypto.getRandomValues(new Uint32Array(1))[0].toString(36),
    };
    this.#host = host;
    this.#needs = needs;
    this.engine = new Engine(needs.puzzle, ports, FEATURES);
    this.events = new EventQueue(host, needs.puzzle.rules);
    this.#timer = new Timer(host, () => this.presenter.send({ type: 'tick' }));
    this.presenter = this.#makePresenter();
    this.buttons = new ButtonBoard({ entries: FEATURES, presenter: this.presenter, screen: ports.screen });
    this.input = this.#makeInput();
    this.#speech = new LiveRegion(host, () => !!this.#snapshot.hint, this.#t);
    this.canvas = this.#makeCanvas();
    this.#page = this.#makePageWatcher();
    host.addController({
      hostUpdated: () => this.#updated(),
      hostDisconnected: () => this.#features.forEach((feature) => feature.disconnected?.()),
    });
  }

  get screen(): Screen {
    const features = this.#features;
    let buttons: readonly Button[] | undefined;
    const screen: Screen = {
      snapshot: this.#snapshot,
      puzzle: this.#needs.puzzle,
      host: this.#needs.settings(),
      view: this.presenter.view,
      features,
      t: this.#t,
      lang: this.#translator.lang,
      device: this.input.device,
      palette: this.#palette,
      animationSpeed: this.#animationSpeed,
      theme: this.canvas.theme,
      missing: this.engine.features.failed,
      buttons: () => (buttons ??= this.buttons.list(screen)),
      parts: (place) => features.flatMap((feature) => feature.render?.(place, screen) ?? []),
      lines: (place) =>
        features.flatMap((feature) => feature.lines?.(place, screen) ?? []).flatMap((line) => line || []),
      send: (command) => this.presenter.send(command),
      offers: (request) => this.engine.features.offers(request),
      lacks: (request) => this.engine.features.lacks(request),
      ask: (request, value) => this.ask(request, value),
      restart: () => this.events.ask('puzzle-restart', {}) && this.presenter.send({ type: 'restart', by: 'player' }),
      allows: (type, detail) => this.events.ask(type, detail),
      say: (text) => this.#speech.say(text),
      update: () => {
        this.#host.requestUpdate();
        return this.#host.updateComplete;
      },
    };
    return screen;
  }

  /** What the player is waiting to see, if anything. It resolves when some of that has arrived. */
  get awaited(): Promise<unknown> | undefined {
    const { features, configured } = this.engine;
    const isAwaited = configured && features.busy && (this.#snapshot.waiting || this.#cardIsAwaited);
    return isAwaited ? features.nextArrival() : [...this.#asking][0];
  }

  /** Has a feature do something. If the feature does not arrive, the player is told, and can try again. */
  ask(request: string, value?: unknown): void {
    const asking = this.engine.features
      .ask(request, value)
      .catch((error: unknown) => {
        if (!this.engine.features.failed) throw error;
        const question = { text: this.#t('missing'), yes: this.#t('retry'), agreed: () => this.ask(request, value) };
        this.presenter.send({ type: 'open-card', card: { name: 'question', question } });
      })
      .finally(() => this.#asking.delete(asking));
    this.#asking.add(asking);
  }

  /** Looks at once at the size and the place of the board, without waiting for an observer, and calls for the twins. */
  measure(): void {
    this.#buildTwins();
    this.canvas.measure();
  }

  render(): TemplateResult {
    const { screen, presenter } = this;
    const { live, hint, scene, game } = screen.snapshot;
    const showsFirstMove = !scene && game.fresh && !game.identity.challenge;
    this.#targets = live && (hint || showsFirstMove) ? presenter.view.targets() : [];
    this.#rendered = screen;
    this.#restyle(this.#features);
    return frame(screen, {
      card: cardOn(screen, this.#cardIsAwaited),
      targets: this.#targets,
      complaint: presenter.complaint,
      endingDelay: presenter.endingDelay,
      rewarded: presenter.rewarded,
      pointing: !!this.input.pointed,
      measured: this.canvas.measured,
      moreOpen: this.buttons.moreOpen,
    });
  }

  get #snapshot(): Snapshot {
    return this.engine.snapshot;
  }

  get #features(): readonly Feature[] {
    return this.engine.features.all;
  }

  get #cardIsAwaited(): boolean {
    const { card } = this.#snapshot;
    return !!card && this.engine.features.awaitedFor(card.name);
  }

  get #palette(): Palette {
    return (this.#snapshot.preferred.palette as Palette | undefined) ?? this.#needs.settings().palette;
  }

  get #animationSpeed(): number {
    return this.#snapshot.preferred.animationSpeed ?? this.#needs.settings().animationSpeed;
  }

  get #translator(): Translator {
    return this.#translatorWith(this.#features, this.#languageChanges);
  }

  readonly #translatorWith = memoizeLast((features: readonly Feature[], _changes: number) =>
    translatorFor(this.#page.lang, this.#needs.puzzle, [...features, ...FEATURES]),
  );

  readonly #t: Translate = (key, params) => this.#translator.t(key, params);

  readonly #restyle = memoizeLast((features: readonly Feature[]) => {
    const styles = new Set(features.flatMap((feature) => feature.styles ?? []));
    if (styles.size) this.#needs.restyle([...styles]);
  });

  readonly #recolor = memoizeLast((_theme: string, _palette: string) => this.canvas.refresh());

  readonly #tellActions = memoizeLast((json: string) => {
    this.events.add('puzzle-actions', { actions: JSON.parse(json) as [] });
  });

  readonly #buildTwins = (): void => {
    if (!this.#twinsDue) this.#needs.renderOnly();
    this.#twinsDue = true;
  };

  readonly #showScore = (): void => {
    const isShown = this.engine.configured && this.#snapshot.started;
    showScore(this.#host, isShown ? this.#translator.number(this.presenter.rewarded.score) : '');
  };

  #sound(name: string, step: number = 0, delay: number = 0): void {
    const { reduced, speed } = this.presenter.motion;
    const seconds = reduced ? 0 : delay / speed / 1000;
    if (this.#page.onScreen) for (const feature of this.#features) feature.sound?.(name, step, seconds);
  }

  #afterCommand(changes: readonly Change[], before: Snapshot | undefined): void {
    const { dueAt, scene } = this.#snapshot;
    if (before?.started && changes.length)
      announce(changes, before, this.screen).forEach((text) => this.#speech.say(text));
    for (const change of changes) {
      this.events.tell(change);
      if (change.type === 'replaced') this.canvas.repaintRoom();
      if (change.type === 'started' || change.type === 'taught') this.canvas.startAfresh();
      if (change.type === 'replaced' || change.type === 'opened') this.buttons.moreOpen = false;
      if (change.type === 'notice') this.#speech.forgetRing();
    }
    // A scene that moves by itself waits for each move to play out.
    const earliest = scene?.dueAt === undefined ? 0 : performance.now() + this.presenter.motion.remaining;
    this.#timer.set(dueAt === undefined ? undefined : Math.max(dueAt, earliest));
    this.#needs.changed();
  }

  #updated(): void {
    const screen = this.#rendered;
    const root = this.#host.shadowRoot;
    if (!screen || !root) return;
    this.#showScore();
    this.#recolor(screen.host.theme, screen.palette);
    for (const feature of screen.features) feature.rendered?.(root, { ...screen, theme: this.canvas.theme });
    if (screen.snapshot.started) this.#tellActions(JSON.stringify(this.buttons.actions(screen)));
  }

  #makePresenter(): Presenter {
    return new Presenter(this.engine, {
      t: this.#t,
      hueName: (hue) => this.#t(hueKey(hue, this.#palette)),
      sound: (name, step, delay) => this.#sound(name, step, delay),
      say: (text) => this.#speech.say(text),
      focus: (id) => this.input.focus.want(id),
      device: () => this.input.device,
      pointed: () => this.input.pointed,
      animationSpeed: () => this.#animationSpeed,
      onScreen: () => this.#page.onScreen,
      batch: (work) => this.events.batch(work),
      changed: (changes, before) => this.#afterCommand(changes, before),
    });
  }

  #makeInput(): Input {
    return new Input(this.#host, {
      presenter: this.presenter,
      buttons: this.buttons,
      targets: () => this.#targets,
      twinsDue: () => this.#twinsDue,
      inSight: () => this.#page.inSight,
      readOut: () => this.#speech.say(readOut(this.screen)),
      expect: (name) => this.engine.features.expect(name),
    });
  }

  #makeCanvas(): BoardCanvas {
    return new BoardCanvas(this.#host, {
      view: this.presenter.view,
      motion: this.presenter.motion,
      onScreen: () => this.#page.onScreen && !this.#snapshot.waiting,
      painted: this.#showScore,
      measured: (width, height) => {
        if (this.presenter.resize(width, height)) this.#host.requestUpdate();
        this.#page.look();
        if (!this.#twinsDue) windowOf(this.#host).requestAnimationFrame(this.#buildTwins);
      },
    });
  }

  #makePageWatcher(): PageWatcher {
    return new PageWatcher(this.#host, {
      attention: () => {
        const command: Command = { type: 'attend', seen: this.#page.inSight, focused: this.#page.focused };
        if (this.engine.configured) this.presenter.send(command);
        this.canvas.invalidate();
      },
      language: () => {
        this.#languageChanges++;
        if (this.engine.configured) this.presenter.layOut();
        this.canvas.startAfresh();
        this.#host.requestUpdate();
      },
      scale: () => this.canvas.rescale(),
      reducedMotion: (reduced) => (this.presenter.motion.reduced = reduced),
      print: () => this.canvas.print(),
    });
  }
}
