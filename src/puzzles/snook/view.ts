/** Snook on screen: it joins the handling, the guide and the words to the drawing. */
import { closingBill } from '../../core/snook/closing.js';
import { stockLeft } from '../../core/snook/pieces.js';
import { isPlanning, planned } from '../../core/snook/plan.js';
import { PIECES, type Shop, type SnookEvent, type SnookMove, type SnookState } from '../../core/snook/state.js';
import { around, type Box, box, centerOf } from '../../kit/paint/box.js';
import type { Brush } from '../../kit/paint/brush.js';
import type { Tween } from '../../kit/paint/motion.js';
import { memoizeLast } from '../../kit/memoize.js';
import type { Hint } from '../../core/playbook.js';
import { HANDLED, type Pointer, type Reply } from '../../kit/input.js';
import type { Action, Gauge, Label, TwinGroup } from '../../kit/overlay.js';
import { View } from '../../kit/view.js';
import { paintRoom } from './fittings.js';
import { animate, type Film, paintFilm, stepOf } from './animate.js';
import { controlsFor } from './controls.js';
import { draw, wallKey } from './draw.js';
import { makings, matches, nextSending, nextStep } from './guide.js';
import { Handling } from './handling.js';
import { paintCarried, paintHeld, paintWalling } from './in-hand.js';
import { arrange, cardBox, detailBox, type Layout } from './layout.js';
import type { Key } from './messages.js';
import { leadsTo } from './sending.js';
import { exists, forecast, hasPlan, isSpot, itemsOf, partsOf, type Spot, spot } from './spots.js';
import { twinsFor } from './twins.js';
import { type Aim, wallMove } from './walling.js';
import { SnookWords } from './words.js';

/** How many turns the log goes back. */
const LOGGED_TURNS = 6;

export class SnookView extends View<SnookState, SnookMove, SnookEvent, Layout, Key> {
  readonly #words = new SnookWords(this.stage);
  readonly #handling = new Handling(this.stage, this.#words);
  readonly #fresh = new Map<string, Tween>();
  #film?: Film;
  #turns: (readonly SnookEvent[])[] = [];
  #full = false;

  readonly #planned = memoizeLast((shop: Shop, moves: readonly SnookMove[]) => planned(shop, moves.filter(isPlanning)));
  readonly #walled = memoizeLast((shop: Shop, aim: Aim) => planned(shop, [wallMove(shop, aim)]));
  readonly #goal = memoizeLast(({ from, moves }: Hint<SnookState, SnookMove>) =>
    planned(from, moves.filter(isPlanning)),
  );
  readonly #nextSending = memoizeLast(nextSending);

  protected arrange(width: number, height: number): Layout {
    return arrange(width, height);
  }

  paintStill(brush: Brush): void {
    paintRoom(brush, this.layout);
  }

  paint(brush: Brush): void {
    const { state, layout, stage } = this;
    const { held, via, carried, walling, aim } = this.#handling;
    const film = this.#playing;
    if (layout.log && !this.#logCovered) {
      brush.well(layout.log, 8);
      brush.icon(
        this.#full ? 'M5 5h14M5 10h14M5 15h14M5 20h14' : 'M5 9h14M5 15h8',
        around(centerOf(detailBox(layout.log)), 20),
        brush.theme.ink,
      );
    }
    if (film) return paintFilm(brush, layout, film, state);
    const subject = this.#subject;
    const bolt = subject && this.#handling.boltAt(subject);
    const [sort, index] = subject ? partsOf(subject) : [];
    const aimed = this.#aimed;
    draw(brush, layout, {
      shop: state,
      draft: typeof aimed === 'object' && aimed !== state ? aimed : stage.hint ? this.#goal(stage.hint) : state,
      fresh: this.#fresh,
      bolt,
      offers: subject ? makings(state, subject, sort === 'shelf' ? bolt : undefined) : [],
      hearts: state.over ? [] : matches(state, sort === 'customer' && index !== undefined ? [index] : undefined),
    });
    if (walling) paintWalling(brush, layout, state, aim, stage.hint ? this.#goal(stage.hint).walls : []);
    if (held) paintHeld(brush, layout, state, held, via);
    if (held && carried) paintCarried(brush, layout, state, held, carried, stage.device === 'touch');
  }

  twins(): TwinGroup<SnookMove>[] {
    const { log } = this.layout;
    const press = (): Reply<SnookMove> => this.#toggleLog();
    const detail =
      log && !this.#logCovered
        ? [{ id: 'detail', box: detailBox(log), label: this.t('log-full'), pressed: this.#full, press }]
        : [];
    return [
      ...twinsFor(this.state, this.layout, this.#handling, this.#words),
      { label: this.t('log-detail'), twins: detail },
    ];
  }

  labels(): Label[] {
    if (!this.#handling.walling) return [];
    return PIECES.map((piece, index) => {
      const { x, y, w, h } = cardBox(this.layout.pieces, PIECES.length, index);
      return {
        text: this.t('stock', { count: stockLeft(this.state, piece) }),
        box: box(x, y + h - 17, w, 15),
        size: 13,
        echo: true,
      };
    });
  }

  actions(): Action<SnookMove>[] {
    return controlsFor(this.state, this.#handling, this.#words, this.#playing && (() => this.#skip()));
  }

  gauges(): Gauge[] {
    const { state } = this;
    const { combo, storeroom } = state;
    const signed = hasPlan(state) ? forecast(state).points : 0;
    return [
      { label: this.t('combo'), value: this.t('number', { number: combo }) },
      storeroom || state.over
        ? { label: this.t('storeroom'), value: this.t('number', { number: storeroom }) }
        : { label: '', value: this.t('closing-soon'), urgent: true },
      { label: this.t('plan'), value: this.t('signed', { signed }) },
    ];
  }

  prompt(): string {
    const { held, walling, via } = this.#handling;
    return this.#playing ? this.t('prompt-watch') : this.#words.prompt(held, walling, via);
  }

  preview(): string {
    const { state, stage } = this;
    const { hand, held, walling, aim } = this.#handling;
    const { pointed } = stage;
    const [words, aimed] = [this.#words, this.#aimed];
    if (this.#playing) return '';
    if (typeof aimed === 'string') return this.t(aimed);
    if (pointed?.startsWith('piece')) return words.piece(PIECES[Number(pointed.at(-1))]);
    if (walling) return words.wallOutcome(aim);
    if (aimed) return words.outcome(aimed, state);
    if (pointed && pointed in itemsOf(state)) return words.item(pointed);
    if (hand.holds === 'item' && !pointed) return words.item(hand.item);
    const id = isSpot(pointed) ? pointed : held;
    return id
      ? words.spot(id, held && this.#handling.boltAt(held), held, true)
      : hasPlan(state)
        ? words.outcome(state)
        : '';
  }

  targets(): string[] {
    const { state, stage } = this;
    const { held, via, walling } = this.#handling;
    const { hint } = stage;
    if (!hint) return walling ? [] : [held ? this.#handling.destination(held) : nextStep(state)[1]];
    const last = hint.moves.at(-1)?.type;
    if (last === 'wall') {
      const aimed = this.#walled(state, this.#handling.aim).walls.map(wallKey).join();
      return [!walling ? 'walls' : aimed === this.#goal(hint).walls.map(wallKey).join() ? 'lay' : 'floor'];
    }
    if (hint.moves[0]?.type === 'reset' && state === hint.from) return ['reset'];
    const next = this.#nextSending(state, this.#goal(hint));
    if (!next) return [last === 'close' ? 'close-shop' : (last ?? 'go')];
    // What is in hand is put down first, if the next press would send it somewhere.
    if (held !== next.from) return [held && leadsTo(state, held, next.from) ? held : next.from];
    return [next.via && !via ? next.via : next.to];
  }

  explain(hint: Hint<SnookState, SnookMove>): string {
    const last = hint.moves.at(-1)?.type;
    if (last === 'close') return this.t('why-close', { signed: -closingBill(hint.from).cost || 0 });
    return last === 'restock' ? this.t('why-restock') : this.#words.outcome(this.#goal(hint));
  }

  describe(): string {
    return this.#words.position();
  }

  moved(move: SnookMove, events: readonly SnookEvent[], before: SnookState, more: boolean): string {
    const { state, stage } = this;
    const [words, handling] = [this.#words, this.#handling];
    if (this.#playing) stage.motion.skip();
    if (!more) handling.settle();
    if (isPlanning(move)) {
      const spring = (key: string): void => void this.#fresh.set(key, stage.motion.start({ ms: 260 }));
      if (move.type === 'wall') spring(wallKey(state.walls[state.walls.length - 1]));
      if (move.type === 'footprint') spring(`path ${spot(move.from, move.index)}`);
      if (move.type === 'worker') spring(spot('bench', move.bench));
      if (move.type === 'customer') spring(spot('counter', move.counter));
      if (!more) stage.sound('snap');
      return more ? '' : words.plan(state);
    }
    this.#fresh.clear();
    this.#turns = [...this.#turns.slice(1 - LOGGED_TURNS), events];
    this.#film = move.type === 'close' ? undefined : animate(stage, this.layout, events, before);
    return words.sentences(...words.log(events, false).map((line) => `${line}.`), !state.over && words.prompt());
  }

  reset(): void {
    this.#handling.drop();
    this.#fresh.clear();
    this.#film = undefined;
    this.#turns = [];
  }

  override holding(): boolean {
    return this.#handling.walling;
  }

  override key(key: string): Reply<SnookMove> {
    if (this.#playing && (key === 'g' || key === 'Escape')) return this.#skip();
    return key === 'g' ? this.#handling.go() : key === 'l' ? this.#toggleLog() : this.#handling.key(key);
  }

  override pointer(pointer: Pointer): Reply<SnookMove> {
    // A tap on the floor while Go plays out only hurries it.
    if (this.#playing && pointer.gesture === 'tap' && pointer.from?.twin === 'floor') return this.#skip();
    return this.#handling.pointer(pointer, this.layout);
  }

  override wheel(by: -1 | 1): Reply<SnookMove> {
    return this.#handling.turn(by);
  }

  #skip(): Reply<SnookMove> {
    this.stage.motion.skip();
    return HANDLED;
  }

  #toggleLog(): Reply<SnookMove> {
    this.#full = !this.#full;
    return HANDLED;
  }

  override log(): { box: Box; label: string; lines: string[] } | undefined {
    const { log } = this.layout;
    if (!log || this.#logCovered) return undefined;
    const film = this.#playing;
    const lines = this.#turns.flatMap((events) =>
      this.#words.log(events, this.#full, events === film?.events ? stepOf(film) : Infinity),
    );
    return {
      box: { ...log, w: log.w - 44 },
      label: this.t('log'),
      lines: lines.length ? lines : [this.t('log-empty')],
    };
  }

  get #playing(): Film | undefined {
    return this.#film && this.#film.change.t < 1 ? this.#film : undefined;
  }

  get #logCovered(): boolean {
    return this.#handling.walling && this.layout.pieces === this.layout.log;
  }

  /** What is in hand, or else pointed at. */
  get #subject(): Spot | undefined {
    const { pointed } = this.stage;
    return this.#handling.held ?? (isSpot(pointed) && exists(this.state, pointed) ? pointed : undefined);
  }

  /** The shop as the next press would leave it, or why that press would be refused. */
  get #aimed(): Shop | Key | undefined {
    const { state } = this;
    const { held, via, walling, aim, sending } = this.#handling;
    const { pointed } = this.stage;
    if (walling) return this.#walled(state, aim);
    const moves = held && isSpot(pointed) && pointed !== held ? sending(state, held, pointed, via) : undefined;
    return Array.isArray(moves) ? this.#planned(state, moves) : moves;
  }
}
