/** The shop while a turn plays out: sewing, serving, patience and the combo. Nothing here is random. */
import { type Cell, replaced } from '../../../core/index.js';
import { isWanted, moodOf, sewnBy, suitsSpool } from './cloth.js';
import { doorTo } from './floor.js';
import { figure, PATIENCE, POINTS } from './levels.js';
import type { Bench, Counter, Garment, Happening, Place, ScoreReason, Shop, SnookEvent, Verdict } from './state.js';

function verdictOf(wanted: boolean, smiling: boolean): Verdict {
  if (!wanted) return 'unwanted';
  return smiling ? 'delighted' : 'satisfied';
}

export class Shift {
  /** A shallow copy: its fields are assigned to, and what they hold is never changed in place. */
  readonly shop: { -readonly [K in keyof Shop]: Shop[K] };
  readonly events: SnookEvent[] = [];
  step = 0;
  points = 0;
  /** The indexes of the customers who were served, and of the benches that sewed. */
  readonly served = new Set<number>();
  readonly sewed = new Set<number>();
  /** Customers who got the wrong garment or walked out. */
  unhappy = 0;
  cookieEarned = false;

  constructor(shop: Shop) {
    this.shop = { ...shop };
  }

  tell(happening: Happening): void {
    this.events.push({ step: this.step, ...happening });
  }

  score(points: number, reason: ScoreReason, at: Cell | null = null, trip?: number): void {
    this.points += points;
    if (points) this.tell({ type: 'score', points, reason, at, ...(trip !== undefined && { trip }) });
  }

  spotOf(to: Place['to'], index: number): Cell {
    const [x, y] = doorTo(this.shop, { to, index });
    return [x, y];
  }

  setBench(index: number, change: Partial<Bench>): void {
    this.shop.benches = replaced(this.shop.benches, index, { ...this.shop.benches[index], ...change });
  }

  setCounter(index: number, change: Partial<Counter>): void {
    this.shop.counters = replaced(this.shop.counters, index, { ...this.shop.counters[index], ...change });
  }

  breakCombo(): void {
    const { combo, cookie } = this.shop;
    if (combo) this.tell({ type: 'combo-break', combo });
    if (cookie) this.tell({ type: 'cookie-gone', at: [cookie.x, cookie.y] });
    this.shop.combo = 0;
    this.shop.cookie = null;
    this.cookieEarned = false;
  }

  /** Sews at a bench, if it is ready to. */
  sew(bench: number): void {
    const { worker, bolt, garment: held, spool } = this.shop.benches[bench];
    if (worker === null || !bolt || held || this.sewed.has(bench)) return;
    const tailor = this.shop.workers[worker];
    const garment = sewnBy(tailor, bolt);
    this.sewed.add(bench);
    this.setBench(bench, { bolt: null, garment, spool: bolt.color });
    this.tell({ type: 'sew', bench, worker, bolt, garment });
    if (suitsSpool(spool, tailor, bolt)) this.score(POINTS.spool, 'spool', this.spotOf('bench', bench));
  }

  serve(counter: number, customer: number, garment: Garment, withCookie: boolean): void {
    const { shop } = this;
    const at = this.spotOf('counter', counter);
    const smiling = moodOf(shop.customers[customer]) === 'smiling';
    const wanted = isWanted(shop.customers[customer], garment);
    const verdict = withCookie ? 'cookie' : verdictOf(wanted, smiling);
    if (verdict === 'delighted' && ++shop.combo % 3 === 0) this.cookieEarned = true;
    this.served.add(customer);
    this.setCounter(counter, { customer: null, garment: null });
    this.tell({ type: 'serve', counter, customer, garment, verdict, combo: shop.combo });
    if (verdict === 'cookie') this.score(POINTS.cookieForCustomer, 'cookie-for-customer', at);
    else if (wanted) this.score(smiling ? POINTS.delighted * shop.combo : POINTS.satisfied, verdict, at);
    else {
      this.score(-figure(shop, smiling ? 'unwanted' : 'unwantedLate'), verdict, at);
      this.unhappy++;
      this.breakCombo();
    }
  }

  shareCookie(counter: number): void {
    const customers: number[] = [];
    this.shop.customers = this.shop.customers.map((customer, index) => {
      if (!this.#inLine(index)) return customer;
      customers.push(index);
      return { ...customer, patience: PATIENCE };
    });
    this.tell({ type: 'cookie-shared', counter, customers });
  }

  /** Those in line lose patience. Only customers who stay are left in the shop, so their indexes change. */
  wearPatience(): void {
    this.shop.customers = this.shop.customers.flatMap((customer, index) => {
      if (!this.#inLine(index)) return this.served.has(index) ? [] : [customer];
      if (customer.patience > 1) return [{ ...customer, patience: customer.patience - 1 }];
      this.tell({ type: 'walk-out', customer: index });
      this.score(-figure(this.shop, 'walkOut'), 'walk-out');
      this.unhappy++;
      this.breakCombo();
      return [];
    });
  }

  #inLine(index: number): boolean {
    return !this.served.has(index) && !this.shop.counters.some(({ customer }) => customer === index);
  }
}
