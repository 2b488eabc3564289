/**
 * Animation as a function of time. The state is always final already; a view keeps a `Tween` beside what it needs to
 * draw the way there. Nothing waits for a tween, and all can be skipped at any moment.
 */
import { clamp, sum } from '../../core/lists.js';
import { type Box, overlaps, union } from './box.js';
import type { Brush } from './brush.js';

/** How far an animation has come. `stage.motion.start` makes one. */
export interface Tween {
  /** From 0, before it starts, to 1 once it is over. Under reduced motion it is 1 from the start. */
  readonly t: number;
}

export interface Timing {
  readonly ms: number;
  readonly delay?: number;
  /** The part of the board that it changes. While all that runs has one, only those parts are painted again. */
  readonly area?: Box;
  /** Paints over the board while it runs. */
  overlay?(brush: Brush, t: number): void;
}

interface Running extends Omit<Timing, 'delay'> {
  t: number;
  readonly start: number;
  /** Points that the header is still counting up. */
  readonly points?: number;
  /** Where its words stand, which other words must keep clear of. */
  readonly words?: Box;
}

const NOWHERE: Box = { x: 0, y: 0, w: 0, h: 0 };

/** Starts quickly, and slows down. */
export const easeOut = (t: number): number => 1 - (1 - t) ** 3;
/** Starts slowly, and speeds up. */
export const easeIn = (t: number): number => t * t;

/** Overshoots a little, and settles. */
export const spring = (t: number): number => 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2;

/** The progress of the stretch of a tween between two of its moments. */
export const phase = (t: number, from: number, to: number): number => clamp((t - from) / (to - from), 0, 1);

export class Motion {
  speed = 1;
  /** The player prefers reduced motion: nothing may travel or flash. */
  reduced = false;
  /** The board's size, for effects that must stay on it. */
  width = 0;
  height = 0;
  #running: Running[] = [];

  /** Starts a tween. The element renders again as each tween without an overlay ends, so words may follow them. */
  start(timing: Timing): Tween {
    return this.reduced ? { t: 1 } : this.#add(timing);
  }

  /** Shows words over the board, under reduced motion too: their overlay must then hold still. */
  showWords(timing: Timing, words: Box): void {
    this.#add({ ...timing, words });
  }

  /** Whether other words will stand in this place at some moment of this time. */
  crowded(place: Box, { ms, delay = 0 }: Timing): boolean {
    const from = this.#moment(delay);
    return this.#running.some(
      ({ words, start, ms: length }) =>
        words && start < from + ms / this.speed && from < start + length && overlaps(words, place),
    );
  }

  /** Keeps points out of the header's score until `delay` has passed, and then counts them in. */
  countIn(points: number, delay: number): void {
    if (!this.reduced) this.#add({ ms: 300, delay, points, area: NOWHERE, overlay: () => undefined });
  }

  /** The points of the score that the header does not show yet. */
  get uncounted(): number {
    return Math.round(sum(this.#running.map(({ points = 0, t }) => points * (1 - t))));
  }

  /** Milliseconds until the board itself is still. Overlays do not count. */
  get remaining(): number {
    const now = performance.now();
    return Math.max(0, ...this.#running.map(({ start, ms, overlay }) => (overlay ? 0 : start + ms - now)));
  }

  /** How many tweens, of the kinds that the words round the board may depend on, have yet to end. */
  get unfinished(): number {
    return this.#running.filter(({ overlay, points }) => !overlay || points).length;
  }

  /** The part of the board that the next frame can change, if that is known to be less than all of it. */
  get changing(): Box | undefined {
    const now = performance.now();
    const areas = this.#running.map(({ area, start }) => (start > now ? NOWHERE : area));
    if (!areas.length || !areas.every((area) => !!area)) return undefined;
    const covering = areas.filter(({ w }) => w);
    return covering.length ? covering.reduce((all, area) => union(all, area)) : areas[0];
  }

  skip(): void {
    for (const running of this.#running.splice(0)) running.t = 1;
  }

  /** Brings every tween up to now, and returns whether any still runs. */
  advance(): boolean {
    const now = performance.now();
    this.#running = this.#running.filter((each) => (each.t = phase(now, each.start, each.start + each.ms)) < 1);
    return this.#running.length > 0;
  }

  paint(brush: Brush): void {
    for (const { t, overlay } of this.#running) if (t > 0 && overlay) brush.layer(1, () => overlay(brush, t));
  }

  #moment(delay: number): number {
    return performance.now() + (this.reduced ? 0 : delay) / this.speed;
  }

  #add({ ms, delay = 0, ...rest }: Timing & Pick<Running, 'points' | 'words'>): Tween {
    const running = { ...rest, t: 0, start: this.#moment(delay), ms: Math.max(1, ms) / this.speed };
    this.#running.push(running);
    return running;
  }
}
