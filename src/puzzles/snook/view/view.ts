/** Snook on screen: it joins the handling, the guide and the words to the drawing. */
import { type Hint, isClosed, without } from '../../../core/index.js';
import {
  type Action,
  box,
  type Brush,
  type Gauge,
  HANDLED,
  type Label,
  memoizeLast,
  type Pointer,
  type Reply,
  type Tween,
  type TwinGroup,
  View,
} from '../../../kit/index.js';
import { closingBill } from '../rules/closing.js';
import { stockLeft } from '../rules/pieces.js';
import { isPlanning, planned } from '../rules/plan.js';
import { PIECES, type PlanMove, type Shop, type SnookEvent, type SnookMove, type SnookState } from '../rules/state.js';
import { animate } from './animate.js';
import { controlsFor, endTurn } from './controls.js';
import { draw, type Scene } from './draw.js';
import { wallKey } from './draw-plan.js';
import { comboIn, type Film, paintFilm } from './film.js';
import { laysPaths, marksHearts, showsWants } from './guidance.js';
import { isStuck, nextStep, stepWith } from './guide.js';
import { Handling } from './handling.js';
import { paintHand, paintWalling } from './in-hand.js';
import { arrange, placeIn, type Layout } from './layout.js';
import type { Key } from './messages.js';
import { heartsFor } from './orders.js';
import { paintRoom } from './room.js';
import { exists, hasWork, isSpot, itemsOf, type Spot, spot } from './spots.js';
import { twinsFor } from './twins.js';
import { WallTool } from './wall-tool.js';
import { type Aim, wallMove } from './walling.js';
import type { Way } from './way.js';
import { SnookWords } from './words.js';

const HEADINGS = ['ArrowRight', 'ArrowUp', 'ArrowLeft', 'ArrowDown'];

export class SnookView extends View<SnookState, SnookMove, SnookEvent, Layout, Key> {
  readonly #words = new SnookWords(this.stage);
  readonly #handling = new Handling(this.stage, this.#words);
  readonly #walls = new WallTool(this.stage, this.#words);
  readonly #fresh = new Map<string, Tween>();
  #film?: Film;

  readonly #planned = memoizeLast((shop: Shop, moves: string) => planned(shop, JSON.parse(moves) as PlanMove[]));
  readonly #walled = memoizeLast((shop: Shop, aim: Aim) => planned(shop, [wallMove(shop, aim)]));
  /** An unfinished way has its walls, but nothing travels it yet. */
  readonly #drawn = memoizeLast((shop: Shop, { moves, place }: Way) =>
    planned(
      shop,
      place
        ? moves
        : without(
            moves,
            moves.findLastIndex(({ type }) => type === 'footprint'),
          ),
    ),
  );

  protected arrange(width: number, height: number): Layout {
    return arrange(width, height);
  }

  override key(key: string): Reply<SnookMove> {
    const handling = this.#handling;
    const walls = this.#walls;
    const { pointed } = this.stage;
    const subject = this.#subject;
    if (this.#playing && (key === 'g' || key === 'Escape')) return this.#skip();
    if (key === 'g') return endTurn(this.state, 'go', this.#words);
    if (key === 'w') return this.#toggleWalls();
    const steers = walls.active ? walls : (pointed === 'floor' || handling.drawing) && handling;
    if (HEADINGS.includes(key)) return steers ? steers.steer(HEADINGS.indexOf(key)) : undefined;
    if (walls.active) return walls.key(key);
    if (key === 'f') return handling.toggleFootprint(subject);
    if ((key === 'Delete' || key === 'Backspace') && subject) return handling.takeBack(subject);
    return key === 'Escape' && handling.hand.held ? handling.putBack() : undefined;
  }

  override pointer(pointer: Pointer): Reply<SnookMove> {
    // A tap on the floor while Go plays out only hurries it.
    if (this.#playing && pointer.gesture === 'tap' && pointer.from?.twin === 'floor') return this.#skip();
    return (this.#walls.active ? this.#walls : this.#handling).pointer(pointer, this.layout);
  }

  override wheel(by: -1 | 1): Reply<SnookMove> {
    return this.#walls.turn(by);
  }

  override moved(move: SnookMove, events: readonly SnookEvent[], before: SnookState, more: boolean): string {
    const { state, stage, layout } = this;
    const words = this.#words;
    if (this.#playing) stage.motion.skip();
    if (!isPlanning(move)) {
      this.reset();
      this.#film = move.type === 'close' ? undefined : animate(stage, layout, events, before);
      return words.sentences(words.turn(events), !state.over && words.guidance());
    }
    const spring = (key: string): void =>
      void this.#fresh.set(
        key,
        stage.motion.start({ ms: 300, area: move.type === 'wall' ? layout.room : layout.board }),
      );
    if (move.type === 'wall') spring(wallKey(state.walls[state.walls.length - 1]));
    if (move.type === 'worker') spring(spot('bench', move.bench));
    if (move.type === 'customer') spring(spot('counter', move.counter));
    if (more) return '';
    this.#handling.settle();
    this.#walls.resting = true;
    stage.sound('snap');
    return words.sentences(words.plan(state), !this.#walls.active && words.guidance(this.#handling.hand.held));
  }

  override reset(): void {
    this.#handling.drop();
    this.#fresh.clear();
    this.#film = undefined;
    this.#walls.active = false;
  }

  override paintStill(brush: Brush): void {
    paintRoom(brush, this.layout);
  }

  /** All that the board shows while a turn is planned. */
  scene(): Scene {
    const { state, stage } = this;
    const handling = this.#handling;
    const walling = this.#walls.active;
    const { held, via, way } = handling.hand;
    const aimed = this.#aimed;
    const subject = this.#subject;
    return {
      shop: state,
      draft: typeof aimed === 'object' ? aimed : state,
      // A hint lies faintly under the player's own plan, and never takes its place.
      traced: handling.goal,
      firm: !!way,
      fresh: this.#fresh,
      bolt: subject && handling.boltAt(subject),
      hearts: state.over || walling || way || !marksHearts(stage) ? [] : heartsFor(state, held, via),
      wants: showsWants(stage),
      workers: !walling,
    };
  }

  paint(brush: Brush): void {
    const { state, layout, stage } = this;
    const handling = this.#handling;
    const film = this.#playing;
    if (film) return paintFilm(brush, layout, film, state, showsWants(stage));
    const { held, person, via, carried } = handling.hand;
    draw(brush, layout, this.scene());
    if (this.#walls.active) paintWalling(brush, layout, state, this.#walls);
    if (!held) return;
    const drawing = handling.drawing ? handling.way : undefined;
    paintHand(brush, layout, state, { held, person, via, carried, way: drawing, touch: stage.device === 'touch' });
  }

  override labels(): Label[] {
    if (!this.#walls.active) return [];
    return PIECES.map((piece, index) => {
      const { x, y, w, h } = placeIn(this.layout.workers, PIECES.length, index);
      const text = this.t('stock', { count: stockLeft(this.state, piece) });
      return { text, box: box(x, y + h - 21, w, 15), size: 13, echo: true };
    });
  }

  twins(): TwinGroup<SnookMove>[] {
    return twinsFor(this.state, this.layout, this.#handling, this.#walls, this.#words);
  }

  override actions(): Action<SnookMove>[] {
    const controls = controlsFor({
      shop: this.state,
      handling: this.#handling,
      walls: this.#walls,
      words: this.#words,
      advised: this.targets()[0],
      toggleWalls: () => this.#toggleWalls(),
    });
    const skip = { id: 'skip', label: this.t('skip'), primary: true, press: () => this.#skip() };
    if (!this.#playing) return controls;
    // Skip takes the place of Go, so that no other button moves.
    return [...controls.map((each) => (each.primary ? { ...each, primary: false, more: true } : each)), skip];
  }

  override gauges(): Gauge[] {
    const film = this.#playing;
    const { over } = this.state;
    const { storeroom } = film?.before ?? this.state;
    const combo = {
      label: this.t('combo'),
      value: this.t('number', { number: film ? comboIn(film) : this.state.combo }),
    };
    if (isClosed(this.state) || this.stage.teaching) return [combo];
    return [
      combo,
      {
        label: this.t(storeroom || over ? 'storeroom' : 'closing-soon'),
        value: this.t('number', { number: storeroom }),
        urgent: !storeroom && !over,
      },
    ];
  }

  override prompt(): string {
    const { held, via } = this.#handling.hand;
    if (this.#playing) return this.t('prompt-watch');
    return this.#walls.active ? this.t(`prompt-wall-${this.stage.device}`) : this.#words.prompt(held, via);
  }

  override preview(): string {
    const { state, stage } = this;
    const words = this.#words;
    const aimed = this.#aimed;
    const walls = this.#walls;
    const { pointed } = stage;
    const { held, via, way } = this.#handling.hand;
    if (this.#playing || (way && !way.place)) return '';
    if (pointed?.startsWith('piece')) return words.piece(PIECES[Number(pointed.at(-1))]);
    if (walls.active) return walls.resting ? words.outcome(state) : words.wallOutcome(walls.aim);
    if (aimed) return typeof aimed === 'string' ? this.t(aimed) : words.outcome(aimed, state);
    if (pointed && pointed in itemsOf(state)) return words.item(pointed);
    if (isSpot(pointed) && pointed !== held)
      return words.spot(pointed, { held, via, bolt: held && this.#handling.boltAt(held) }, true);
    return hasWork(state) && !held ? words.outcome(state) : '';
  }

  override targets(): string[] {
    const { state, stage } = this;
    const { hand, hinted, goal } = this.#handling;
    const { held, via } = hand;
    if (this.#walls.active) return stage.hint ? ['walls'] : [];
    if (!stage.hint || !goal) return (held ? stepWith(state, stage, held, via) : nextStep(state, stage)).slice(1);
    const last = stage.hint.moves.at(-1)?.type;
    if (stage.hint.moves[0]?.type === 'reset' && state === stage.hint.from) return ['reset'];
    if (!hinted && last === 'close') return ['close-shop'];
    if (!hinted) return [last === 'restock' ? last : 'go'];
    // What is in hand is put down first, if the next press would send it somewhere.
    if (held !== hinted.from) return [held && this.#handling.movesTo(hinted.from) ? held : hinted.from];
    if (hinted.station && !laysPaths(stage)) return [stage.device === 'keys' ? 'floor' : hinted.station];
    return [hinted.via && !via ? 'wildcard' : hinted.to];
  }

  override explain({ from, moves }: Hint<SnookState, SnookMove>): string {
    const last = moves.at(-1)?.type;
    if (last === 'close') return this.t('why-close', { signed: -closingBill(from).cost || 0 });
    return last === 'restock' ? this.t('why-restock') : this.#words.outcome(planned(from, moves.filter(isPlanning)));
  }

  override locate(): string {
    const { goal } = this.#handling;
    return goal ? this.#words.routes(goal) : '';
  }

  override describe(): string {
    return this.#words.position();
  }

  override holding(): boolean {
    return this.#walls.active;
  }

  override underWay(): boolean {
    return this.#walls.active || !!this.#handling.hand.held || !!this.#playing || isStuck(this.state, this.stage);
  }

  override lesson(): string {
    return showsWants(this.stage) ? 'lesson' : 'lesson-outfits';
  }

  #skip(): Reply<SnookMove> {
    this.stage.motion.skip();
    return HANDLED;
  }

  #toggleWalls(): Reply<SnookMove> {
    this.#handling.drop();
    return this.#walls.toggle();
  }

  get #playing(): Film | undefined {
    return this.#film && this.#film.change.t < 1 ? this.#film : undefined;
  }

  /** What is in hand, or else pointed at. */
  get #subject(): Spot | undefined {
    const { pointed } = this.stage;
    return this.#handling.hand.held ?? (isSpot(pointed) && exists(this.state, pointed) ? pointed : undefined);
  }

  /** The shop as the next press would leave it, or why that press would be refused. */
  get #aimed(): Shop | Key | undefined {
    const { state, stage } = this;
    const handling = this.#handling;
    const { active, resting, aim } = this.#walls;
    const { way } = handling.hand;
    if (active) return resting || wallMove(state, aim).type === 'lift' ? undefined : this.#walled(state, aim);
    if (way) return this.#drawn(state, way);
    const moves =
      isSpot(stage.pointed) && exists(state, stage.pointed)
        ? handling.movesTo(handling.meant(stage.pointed))
        : undefined;
    return typeof moves === 'object' ? this.#planned(state, JSON.stringify(moves)) : moves;
  }
}
