/**
 * The search that proves: depth first through a model, the most promising step first. It passes over a position whose
 * bound is below the best so far, and one that it has met before with as many points, by the same steps in any order.
 */
import type { Move } from '../rules.js';
import type { Model, Scored } from './model.js';

/** The count of best lines stops here. */
export const MOST_WAYS = 10;

/** About how many bytes go to remembering positions. Past that, the search is only slower. */
const MOST_REMEMBERED = 60_000_000;
const BYTES_OF_AN_ENTRY = 300;

/** No line is followed for more steps, so a game with no end cannot fill the memory. */
const LONGEST_LINE = 500;

/** The best that a search has found. */
export interface Found<M extends Move = Move> {
  /** The highest score that a line reaches. A goal of this score can be won. */
  readonly score: number;
  /** The line, which stops as soon as it has that score. */
  readonly moves: M[];
  /** Whether the search has ruled out a better score. */
  readonly proven: boolean;
  /** How many lines reach the score, apart from the order of their moves. It counts up to 10, and is exact if proven. */
  readonly ways: number;
  /** How many positions have been looked at. */
  readonly positions: number;
}

/** A position on the line being searched, with the steps from it that are still to be tried, the next one last. */
interface Frame<P> {
  readonly position: P;
  readonly untried: P[];
  /** The labels of the steps so far, in order of their text. */
  readonly labels: readonly string[];
  /** The highest score on the line so far. A line that only comes back to it is no new way. */
  readonly peak: number;
}

export class Exhaustion<P extends Scored, M extends Move> {
  positions = 0;
  readonly #model: Model<P, M>;
  readonly #frames: Frame<P>[] = [];
  readonly #met = new Map<string | number, { score: number; ways: string[] }>();
  #score: number;
  #line: P[] = [];
  #ways = new Set(['']);
  #aim: number;
  #remembered = 0;
  #cutShort = false;

  constructor(model: Model<P, M>) {
    this.#model = model;
    this.#score = model.start.score;
    this.#aim = model.aim ?? -Infinity;
    this.#begin();
  }

  get done(): boolean {
    return !this.#frames.length;
  }

  get found(): Found<M> {
    const { positions, done } = this;
    const moves = this.#model.movesOf(this.#line);
    return { score: this.#score, moves, proven: done && !this.#cutShort, ways: this.#ways.size, positions };
  }

  /** Searches on, until it is done or has looked at this many positions in all. */
  runTo(positions: number): void {
    while (!this.done) {
      const frame = this.#frames[this.#frames.length - 1];
      if (!frame.untried.length) this.#leave();
      else if (this.positions < positions) this.#visit(frame, frame.untried.pop() as P);
      else return;
    }
  }

  #begin(): void {
    const { start } = this.#model;
    this.#met.clear();
    this.#remembered = 0;
    this.#isNew(start, []);
    this.#enter(start, [], start.score);
  }

  #enter(position: P, labels: readonly string[], peak: number): void {
    const { promise = ({ score }): number => score } = this.#model;
    const untried = this.#model.next(position).sort((a, b) => promise(b) - promise(a));
    this.#frames.push({ position, untried: untried.reverse(), labels, peak });
  }

  #leave(): void {
    this.#frames.pop();
    if (!this.done || this.#score >= this.#aim) return;
    // The aim was too high, so the lines that were passed over for it are searched after all.
    this.#aim = -Infinity;
    this.#begin();
  }

  #visit(from: Frame<P>, position: P): void {
    this.positions++;
    const { score } = position;
    if (score >= this.#score && score > from.peak) this.#keep(from, position);

    const bound = this.#model.bound?.(position) ?? Infinity;
    const needed = this.#ways.size < MOST_WAYS ? this.#score : this.#score + 1;
    if (bound <= score || bound < needed || bound < this.#aim) return;
    const labels = this.#labelsOf(from, position);
    if (this.#frames.length >= LONGEST_LINE) this.#cutShort = true;
    else if (this.#isNew(position, labels)) this.#enter(position, labels, Math.max(from.peak, score));
  }

  #labelsOf(from: Frame<P>, position: P): readonly string[] {
    const label = this.#model.label(position);
    return label ? [...from.labels, label].sort() : from.labels;
  }

  /** Takes note of a line that is at least as good as the best. Of equal lines, the shortest is the one to show. */
  #keep(from: Frame<P>, position: P): void {
    const better = position.score > this.#score;
    if (better) this.#ways = new Set();
    if (better || this.#frames.length < this.#line.length) {
      this.#line = [...this.#frames.slice(1).map((frame) => frame.position), position];
    }
    this.#score = position.score;
    if (this.#ways.size < MOST_WAYS) this.#ways.add(this.#labelsOf(from, position).join('\n'));
  }

  /** Whether searching on from a position could find a better score, or another way to the best. */
  #isNew(position: P, labels: readonly string[]): boolean {
    const { score } = position;
    const key = this.#model.key(position);
    const met = this.#met.get(key);
    if (met && (met.score > score || (met.score === score && met.ways.length >= MOST_WAYS))) return false;
    const way = labels.join('\n');
    if (met?.score === score && met.ways.includes(way)) return false;
    if (this.#remembered >= MOST_REMEMBERED) return true;

    this.#remembered += BYTES_OF_AN_ENTRY + way.length + (met ? 0 : String(key).length);
    if (met?.score === score) met.ways.push(way);
    else this.#met.set(key, { score, ways: [way] });
    return true;
  }
}
