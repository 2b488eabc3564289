/** What is in hand, and what each press, key and drag does with it. */
import { type Cell, sameCell } from '../../core/grid.js';
import { clamp } from '../../core/lists.js';
import { closingBill } from '../../core/snook/closing.js';
import { isGarment, sewnBy } from '../../core/snook/cloth.js';
import { HEIGHT, WIDTH } from '../../core/snook/levels.js';
import { hasFootprint, planned } from '../../core/snook/plan.js';
import { previewRestock } from '../../core/snook/preview.js';
import { type Bolt, PIECES, type PlanMove, type SnookMove, type SnookState } from '../../core/snook/state.js';
import { contains, type Point } from '../../kit/paint/box.js';
import { ARROWS, HANDLED, type Pointer, type Reply } from '../../kit/input.js';
import { memoizeLast } from '../../kit/memoize.js';
import type { Stage } from '../../kit/stage.js';
import { matches, wanting } from './guide.js';
import { type Layout, squareAt } from './layout.js';
import { boltVia, callOff, freeWorkers, send } from './sending.js';
import { boltFor, forecast, garmentFrom, isBare, isSpot, itemsOf, partsOf, pathFrom, sourceAt } from './spots.js';
import { type Spot, spot, thingAt } from './spots.js';
import { type Aim, laying, liftNear, wallMove } from './walling.js';
import type { SnookWords } from './words.js';

type Hand =
  | { readonly holds: 'nothing' }
  /** `via` is a square that its path must cross. */
  | { readonly holds: 'spot'; readonly spot: Spot; readonly via?: Cell }
  | { readonly holds: 'wall' }
  /** Nothing is held, but something on the floor was pressed to learn what it is. */
  | { readonly holds: 'item'; readonly item: string };

const EMPTY: Hand = { holds: 'nothing' };

export class Handling {
  hand = EMPTY;
  /** It outlasts the wall in hand, so that the next one starts where the last was. */
  aim: Aim = { piece: 'L', square: [4, 4], turn: 0 };
  /** Where what is in hand is being dragged. */
  carried?: Point;
  /** What is in hand once the moves that were just asked for are made. */
  #next = EMPTY;
  /** Pointing works a sending out, and the press that follows finds it ready. */
  readonly sending = memoizeLast(send);
  readonly #stage: Stage<SnookState, SnookMove>;
  readonly #words: SnookWords;

  constructor(stage: Stage<SnookState, SnookMove>, words: SnookWords) {
    this.#stage = stage;
    this.#words = words;
  }

  get held(): Spot | undefined {
    return this.hand.holds === 'spot' ? this.hand.spot : undefined;
  }

  get via(): Cell | undefined {
    return this.hand.holds === 'spot' ? this.hand.via : undefined;
  }

  get walling(): boolean {
    return this.hand.holds === 'wall';
  }

  drop(): void {
    this.hand = EMPTY;
    this.carried = undefined;
  }

  /** The bolt that a spot offers the workers. */
  boltAt(id: Spot): Bolt | undefined {
    const { state } = this.#stage;
    const [sort, index] = partsOf(id);
    const bolt = sort === 'shelf' && state.shelf[index];
    return bolt ? boltVia(state, bolt, this.via) : sort === 'bench' ? boltFor(state, index) : undefined;
  }

  /** The most useful place to take what is in hand. */
  destination(id: Spot): Spot {
    const { state } = this.#stage;
    const [sort, index] = partsOf(id);
    const [thing, bolt] = [thingAt(state, id), this.boltAt(id)];
    if (sort === 'customer') return matches(state, [index])[0] ?? 'counter-0';
    if (thing && isGarment(thing)) {
      const [customer] = wanting(state, thing);
      const hanger = state.hangers.indexOf(null);
      const unwanted = customer === undefined && hanger >= 0 && sourceAt(state, id)?.from === 'bench';
      return unwanted ? spot('hanger', hanger) : spot('customer', customer ?? 0);
    }
    if (sort === 'worker' || sort === 'counter') return sort === 'worker' ? 'bench-0' : 'customer-0';
    const free = freeWorkers(state, sort === 'shelf' ? index : -1);
    return spot(
      'worker',
      free.find((i) => bolt && wanting(state, sewnBy(state.workers[i], bolt)).length) ?? free[0] ?? 0,
    );
  }

  /** An action has been played. */
  settle(): void {
    [this.hand, this.#next, this.carried] = [this.#next, EMPTY, undefined];
    if (this.held && this.#stage.device === 'keys') this.#stage.focus(this.destination(this.held));
  }

  press(id: Spot): Reply<SnookMove> {
    const { held } = this;
    this.#stage.motion.skip();
    return held === id ? this.#hold(EMPTY) : ((held && this.#send(held, id)) ?? this.#pick(id));
  }

  /** With a thing in hand, its path is to cross this item, or no longer. */
  pressItem(id: string): Reply<SnookMove> {
    const { held, via } = this;
    const { state } = this.#stage;
    const { x, y } = itemsOf(state)[id];
    if (!held || !thingAt(state, held)) {
      this.hand = { holds: 'item', item: id };
      this.#stage.say(this.#words.item(id));
      return HANDLED;
    }
    return this.#hold({ holds: 'spot', spot: held, via: via && sameCell(via, [x, y]) ? undefined : [x, y] });
  }

  pressFloor(): Reply<SnookMove> {
    return this.walling ? this.#plan([wallMove(this.#stage.state, this.aim)]) : this.toggleWalls();
  }

  toggleWalls(): Reply<SnookMove> {
    this.#stage.motion.skip();
    if (!this.walling) this.#stage.focus('floor');
    return this.#hold(this.walling ? EMPTY : { holds: 'wall' });
  }

  adjust(change: Partial<Aim>): Reply<SnookMove> {
    this.aim = { ...this.aim, ...change };
    this.#stage.say(this.#words.aim(this.aim));
    return HANDLED;
  }

  nudge([dx, dy]: Cell): Reply<SnookMove> {
    const [x, y] = this.aim.square;
    return this.adjust({ square: [clamp(x + dx, 0, WIDTH - 1), clamp(y + dy, 0, HEIGHT - 1)] });
  }

  turn(by: number = 1): Reply<SnookMove> {
    return this.adjust({ turn: (this.aim.turn - by) & 3 });
  }

  lay(): Reply<SnookMove> {
    return this.#plan([laying(this.aim)]);
  }

  lift(): Reply<SnookMove> {
    const move = liftNear(this.#stage.state, this.aim);
    return move ? this.#plan([move]) : { refuse: this.#words.t('no-wall-here') };
  }

  toggleFootprint(id: Spot | undefined = this.held): Reply<SnookMove> {
    const source = id && sourceAt(this.#stage.state, id);
    return source ? this.#plan([{ type: 'footprint', ...source }]) : { refuse: this.#words.t('pick-first') };
  }

  /** Takes one spot out of the plan or, with none, clears it all. */
  takeBack(id?: Spot): Reply<SnookMove> {
    return this.#plan(id ? callOff(this.#stage.state, id) : [{ type: 'reset' }]);
  }

  /** A turn in which nothing would happen is most likely a slip. */
  go(): Reply<SnookMove> {
    const { trips, events, points } = forecast(this.#stage.state);
    const acts = trips.length || events.some(({ type }) => type === 'serve' || type === 'sew');
    return acts ? { moves: [{ type: 'go' }] } : this.#ask('go', points);
  }

  restock(): Reply<SnookMove> {
    return this.#ask('restock', previewRestock(this.#stage.state).points);
  }

  close(): Reply<SnookMove> {
    return this.#ask('close', -closingBill(this.#stage.state).cost || 0);
  }

  key(key: string): Reply<SnookMove> {
    const { pointed } = this.#stage;
    const subject = this.held ?? (isSpot(pointed) ? pointed : undefined);
    const arrow = pointed === 'floor' && ARROWS[key];
    const piece = this.walling && PIECES[Number(key) - 1];
    const erases = key === 'Delete' || key === 'Backspace';
    if (arrow) {
      this.hand = { holds: 'wall' };
      return this.nudge(arrow);
    }
    if (piece) return this.adjust({ piece });
    if (key === 'z' && this.walling) return this.turn();
    if (erases && this.walling) return this.lift();
    if (erases && subject) return this.takeBack(subject);
    if (key === 'w') return this.toggleWalls();
    if (key === 'f') return this.toggleFootprint(subject);
    return key === 'Escape' && this.hand !== EMPTY ? this.#hold(EMPTY) : undefined;
  }

  pointer(pointer: Pointer, layout: Layout): Reply<SnookMove> {
    const { gesture, from, touch, button } = pointer;
    const grabbed = from?.twin;
    if (gesture === 'cancel' && this.carried) this.drop();
    if (gesture === 'cancel' || gesture === 'leave') return undefined;
    if (isSpot(grabbed)) return gesture === 'drag' || gesture === 'drop' ? this.#drag(grabbed, pointer) : undefined;
    if (!contains(layout.floor, pointer) || (from && grabbed !== 'floor')) return undefined;
    const square = squareAt(layout, pointer);
    const moved = !sameCell(square, this.aim.square);
    const tapped = gesture === 'tap';
    if (!this.walling) {
      if (!tapped || button !== 'main') return undefined;
      // A press on the bare floor puts down what is in hand, or else takes up a wall.
      this.aim = { ...this.aim, square };
      return this.held ? this.#hold(EMPTY) : this.toggleWalls();
    }
    if (moved && (!touch || gesture !== 'press')) this.aim = { ...this.aim, square };
    if (tapped && (touch ? !moved : button === 'right')) return this.turn();
    return tapped && !touch && button === 'main' ? this.pressFloor() : HANDLED;
  }

  #drag(id: Spot, pointer: Pointer): Reply<SnookMove> {
    const { under } = pointer;
    if (!this.carried) {
      if (isBare(this.#stage.state, id) || under === id) return undefined;
      this.#stage.motion.skip();
      if (this.held !== id) this.#hold({ holds: 'spot', spot: id });
    }
    this.carried = pointer.gesture === 'drop' ? undefined : pointer;
    if (this.carried) return HANDLED;
    if (under && under in itemsOf(this.#stage.state)) return this.pressItem(under);
    return (under !== id && isSpot(under) && this.#send(id, under)) || HANDLED;
  }

  #pick(id: Spot): Reply<SnookMove> {
    return isBare(this.#stage.state, id)
      ? { refuse: this.#words.t('nothing-to-move') }
      : this.#hold({ holds: 'spot', spot: id });
  }

  #hold(hand: Hand): Reply<SnookMove> {
    const stage = this.#stage;
    this.hand = hand;
    stage.sound('pick');
    stage.say(this.#words.prompt(this.held, this.walling, this.via));
    if (this.held && stage.device === 'keys') stage.focus(this.destination(this.held));
    return HANDLED;
  }

  /** Nothing, if the one spot does not lead to the other. */
  #send(from: Spot, to: Spot): Reply<SnookMove> {
    const moves = this.sending(this.#stage.state, from, to, this.via);
    if (!moves || typeof moves === 'string') return moves && { refuse: this.#words.t(moves) };
    const state = planned(this.#stage.state, moves);
    const bolt = [from, to].find((id) => id.startsWith('shelf'));
    const source = bolt && sourceAt(state, bolt);
    const fed = source && pathFrom(state, source)?.place?.index;
    const unsent = fed !== undefined && garmentFrom(state, fed) && !hasFootprint(state, { from: 'bench', index: fed });
    // What the bolt becomes is taken in hand, as sending it on is nearly always the next step.
    return this.#plan(moves, unsent ? { holds: 'spot', spot: spot('bench', fed) } : EMPTY);
  }

  #plan(moves: readonly PlanMove[], next: Hand = this.walling ? this.hand : EMPTY): Reply<SnookMove> {
    this.#next = next;
    return { moves };
  }

  #ask(type: 'go' | 'restock' | 'close', signed: number): Reply<SnookMove> {
    const words = this.#words;
    const ask = { text: words.t(`${type}-question`, { signed }), yes: words.t(type === 'close' ? 'close-shop' : type) };
    return { moves: [{ type }], ask };
  }
}
