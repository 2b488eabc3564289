/** What the engine needs from outside. The element gives it the browser's; a test gives it its own. */
import type { Backing } from './storage/store.js';

/** The two clocks, as they read when a command is given. */
export interface Time {
  /** Milliseconds on a clock that only runs forward, such as `performance.now()`. */
  readonly now: number;
  /** Milliseconds since 1970 by the device's own clock, which may be wrong and may jump. */
  readonly moment: number;
}

export interface Ports {
  readonly storage: Backing;
  randomSeed(): string;
  /** The key that a bare `persist` stands for now, and the one that it used to stand for, if that differs. */
  pageKey(): { key: string; formerKey?: string };
  /** With a bare `persist`: 1, or a higher number if other elements on the page hold the save of this name. */
  seat(place: string): number;
}
