/** What the engine and the features need from outside. The element gives them the browser's; a test gives its own. */
import type { Command } from './commands.js';

/** The two clocks, as they read when a command is given. */
export interface Time {
  /** Milliseconds on a clock that only runs forward, such as `performance.now()`. */
  readonly now: number;
  /** Milliseconds since 1970 by the device's own clock, which may be wrong and may jump. */
  readonly moment: number;
}

export interface Ports {
  randomSeed(): string;
  /** Gives the engine a command that no input has caused. It must not be called during another command. */
  send(command: Command): void;
}
