/**
 * Animation as a function of time. The state is always final already; a view keeps a `Tween` beside what it needs to
 * draw the way there. Nothing waits for a tween, and all can be skipped at any moment.
 */
import { clamp } from '../../core/lists.js';
import { type Box, union } from './box.js';
import type { Brush } from './brush.js';

export interface Tween {
  /** From 0, before it starts, to 1 once it is over. Under reduced motion it is 1 from the start. */
  readonly t: number;
}

type Overlay = (brush: Brush, t: number) => void;

interface Running {
  t: number;
  readonly start: number;
  readonly ms: number;
  readonly overlay?: Overlay;
  readonly area?: Box;
}

export const easeOut = (t: number): number => 1 - (1 - t) ** 3;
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

  /** Starts a tween. `overlay` paints over the board while it runs. */
  start(ms: number, delay: number = 0, overlay?: Overlay): Tween {
    return this.reduced ? { t: 1 } : this.show(ms, delay, overlay);
  }

  /** As `start`, but under reduced motion too: the overlay must then hold still. It keeps within `area`, if given. */
  show(ms: number, delay: number, overlay?: Overlay, area?: Box): Tween {
    const start = performance.now() + (this.reduced ? 0 : delay) / this.speed;
    const running = { t: 0, start, ms: Math.max(1, ms) / this.speed, overlay, area };
    this.#running.push(running);
    return running;
  }

  /** Milliseconds until the board itself is still. Overlays do not count. */
  get remaining(): number {
    const now = performance.now();
    return Math.max(0, ...this.#running.map(({ start, ms, overlay }) => (overlay ? 0 : start + ms - now)));
  }

  /** The part of the board that the next frame can change, if that is known to be less than all of it. */
  get changing(): Box | undefined {
    const areas = this.#running.map(({ area }) => area);
    return areas.length && areas.every((area) => !!area) ? areas.reduce(union) : undefined;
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
}
