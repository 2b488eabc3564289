/** What is in hand, and what each press, key and drag does with it. */
import { type Cell, sameCell } from '../../core/grid.js';
import { clamp } from '../../core/lists.js';
import { closingBill } from '../../core/snook/closing.js';
import { isGarment, sewnBy } from '../../core/snook/cloth.js';
import { HEIGHT, WIDTH } from '../../core/snook/levels.js';
import { hasFootprint } from '../../core/snook/plan.js';
import { previewRestock } from '../../core/snook/preview.js';
import { type Bolt, PIECES, type PlanMove, type SnookMove, type SnookState } from '../../core/snook/state.js';
import { contains, type Point } from '../../kit/paint/box.js';
import { ARROWS } from '../../kit/input.js';
import { memoizeLast } from '../../kit/memoize.js';
import type { Pointer, Table } from '../../kit/view.js';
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
  /** Several moves are being played as one, and will be told as one. */
  batching = false;
  /** Pointing works a sending out, and the press that follows finds it ready. */
  readonly sending = memoizeLast(send);
  readonly #table: Table<SnookState, SnookMove>;
  readonly #words: SnookWords;

  constructor(table: Table<SnookState, SnookMove>, words: SnookWords) {
    this.#table = table;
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
    const { state } = this.#table;
    const [sort, index] = partsOf(id);
    const bolt = sort === 'shelf' && state.shelf[index];
    return bolt ? boltVia(state, bolt, this.via) : sort === 'bench' ? boltFor(state, index) : undefined;
  }

  /** The most useful place to take what is in hand. */
  destination(id: Spot): Spot {
    const { state } = this.#table;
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

  press(id: Spot): void {
    const { held } = this;
    this.#table.motion.skip();
    if (held === id) this.#hold(EMPTY);
    else if (!held || !this.#send(held, id)) this.#pick(id);
  }

  /** With a thing in hand, its path is to cross this item, or no longer. */
  pressItem(id: string): void {
    const { held, via } = this;
    const { state } = this.#table;
    const { x, y } = itemsOf(state)[id];
    if (!held || !thingAt(state, held)) {
      this.hand = { holds: 'item', item: id };
      return this.#table.say(this.#words.item(id));
    }
    this.#hold({ holds: 'spot', spot: held, via: via && sameCell(via, [x, y]) ? undefined : [x, y] });
  }

  pressFloor(): void {
    if (this.walling) this.#plan([wallMove(this.#table.state, this.aim)]);
    else this.toggleWalls();
  }

  toggleWalls(): void {
    this.#table.motion.skip();
    this.#hold(this.walling ? EMPTY : { holds: 'wall' });
    if (this.walling) this.#table.focus('floor');
  }

  adjust(change: Partial<Aim>): void {
    this.aim = { ...this.aim, ...change };
    this.#table.say(this.#words.aim(this.aim));
  }

  nudge([dx, dy]: Cell): void {
    const [x, y] = this.aim.square;
    this.adjust({ square: [clamp(x + dx, 0, WIDTH - 1), clamp(y + dy, 0, HEIGHT - 1)] });
  }

  turn(by: number = 1): void {
    this.adjust({ turn: (this.aim.turn - by) & 3 });
  }

  lay(): void {
    this.#plan([laying(this.aim)]);
  }

  lift(): void {
    const move = liftNear(this.#table.state, this.aim);
    if (move) this.#plan([move]);
    else this.#table.refuse(this.#words.t('no-wall-here'));
  }

  toggleFootprint(id: Spot | undefined = this.held): void {
    const source = id && sourceAt(this.#table.state, id);
    if (!source) this.#table.refuse(this.#words.t('pick-first'));
    else if (this.#plan([{ type: 'footprint', ...source }])) this.drop();
  }

  /** Takes one spot out of the plan or, with none, clears it all. */
  takeBack(id?: Spot): void {
    const moves: PlanMove[] = id ? callOff(this.#table.state, id) : [{ type: 'reset' }];
    if (moves.length && this.#plan(moves) && !this.walling) this.drop();
  }

  /** A turn in which nothing would happen is most likely a slip. */
  go(): void {
    const { trips, events, points } = forecast(this.#table.state);
    if (trips.length || events.some(({ type }) => type === 'serve' || type === 'sew')) this.#table.play({ type: 'go' });
    else this.#ask('go', points);
  }

  restock(): void {
    this.#ask('restock', previewRestock(this.#table.state).points);
  }

  close(): void {
    this.#ask('close', -closingBill(this.#table.state).cost || 0);
  }

  key(key: string): boolean {
    const { pointed } = this.#table;
    const subject = this.held ?? (isSpot(pointed) ? pointed : undefined);
    const arrow = pointed === 'floor' && ARROWS[key];
    const piece = this.walling && PIECES[Number(key) - 1];
    const erases = key === 'Delete' || key === 'Backspace';
    if (arrow) {
      this.hand = { holds: 'wall' };
      this.nudge(arrow);
    } else if (piece) this.adjust({ piece });
    else if (key === 'z' && this.walling) this.turn();
    else if (erases && this.walling) this.lift();
    else if (erases && subject) this.takeBack(subject);
    else if (key === 'w') this.toggleWalls();
    else if (key === 'f') this.toggleFootprint(subject);
    else if (key === 'Escape' && this.hand !== EMPTY) this.#hold(EMPTY);
    else return false;
    return true;
  }

  pointer(pointer: Pointer, layout: Layout): void {
    const { phase, from, dragged, touch, button } = pointer;
    const grabbed = from?.twin;
    if (phase === 'cancel' || phase === 'leave') {
      if (this.carried && phase === 'cancel') this.drop();
    } else if (isSpot(grabbed)) {
      if (dragged && !button) this.#drag(grabbed, pointer);
    } else if (contains(layout.floor, pointer) && (!from || grabbed === 'floor')) {
      const square = squareAt(layout, pointer);
      const moved = !sameCell(square, this.aim.square);
      const tapped = phase === 'up' && !dragged;
      if (!this.walling) {
        if (!tapped || button) return;
        // A press on the bare floor puts down what is in hand, or else takes up a wall.
        this.aim = { ...this.aim, square };
        return this.held ? this.#hold(EMPTY) : this.toggleWalls();
      }
      if (moved && (!touch || dragged || tapped)) this.aim = { ...this.aim, square };
      if (tapped && (touch ? !moved : button === 2)) this.turn();
      else if (tapped && !touch && !button) this.pressFloor();
    }
  }

  #drag(id: Spot, pointer: Pointer): void {
    const { under } = pointer;
    if (!this.carried) {
      if (isBare(this.#table.state, id)) return;
      this.#table.motion.skip();
      if (this.held !== id) this.#hold({ holds: 'spot', spot: id });
    }
    this.carried = pointer.phase === 'up' ? undefined : pointer;
    if (this.carried) return;
    if (under && under in itemsOf(this.#table.state)) return this.pressItem(under);
    // Let go where it began, it is picked up again by the click that follows.
    if (under === id || !isSpot(under) || !this.#send(id, under)) this.drop();
  }

  #pick(id: Spot): void {
    if (!isBare(this.#table.state, id)) this.#hold({ holds: 'spot', spot: id });
    else this.#table.refuse(this.#words.t('nothing-to-move'));
  }

  #hold(hand: Hand): void {
    const table = this.#table;
    this.hand = hand;
    table.sound('pick');
    table.say(this.#words.prompt(this.held, this.walling, this.via));
    if (this.held && table.device === 'keys') table.focus(this.destination(this.held));
  }

  /** Returns whether the one spot leads to the other at all. */
  #send(from: Spot, to: Spot): boolean {
    const table = this.#table;
    const moves = this.sending(table.state, from, to, this.via);
    if (typeof moves === 'string') table.refuse(this.#words.t(moves));
    else if (moves && this.#plan(moves)) {
      const { state } = table;
      const bolt = [from, to].find((id) => id.startsWith('shelf'));
      const source = bolt && sourceAt(state, bolt);
      const fed = source && pathFrom(state, source)?.place?.index;
      const unsent =
        fed !== undefined && garmentFrom(state, fed) && !hasFootprint(state, { from: 'bench', index: fed });
      // What the bolt becomes is taken in hand, as sending it on is nearly always the next step.
      if (unsent) this.#hold({ holds: 'spot', spot: spot('bench', fed) });
      else this.drop();
    }
    return !!moves;
  }

  #plan(moves: readonly PlanMove[]): boolean {
    const table = this.#table;
    this.batching = true;
    const made = table.play(...moves);
    this.batching = false;
    if (made) {
      table.sound('place');
      table.say(this.#words.plan(table.state));
    }
    return made;
  }

  #ask(type: 'go' | 'restock' | 'close', signed: number): void {
    const words = this.#words;
    this.#table.confirm(words.t(`${type}-question`, { signed }), words.t(type === 'close' ? 'close-shop' : type), () =>
      this.#table.play({ type }),
    );
  }
}
