/** Something other than the player's game on the same board, such as a lesson or a replay. */
import type { Hint } from '../core/playbook.js';
import type { GameState, Move } from '../core/rules.js';
import type { Change } from './changes.js';

export interface Scene {
  /** What `puzzle-open` calls it. */
  readonly name: string;
  readonly state: GameState;
  /** Whether the player can act on the board. */
  readonly live: boolean;
  /** It changes whenever the scene's buttons take another meaning. */
  readonly step?: string;
  readonly hint?: Hint;
  /** The scene names things on the board, has no clock, and stays in front of a game that is replaced meanwhile. */
  readonly teaching?: boolean;
  /** The level of the puzzle's aid that it is shown with. */
  readonly aid?: string;
  /** How much faster than usual its moves are shown. */
  readonly speed?: number;
  /** When it next moves by itself. While it does, a screen reader is not told of each move. */
  readonly dueAt?: number;
  /** The player makes a move. It is refused if the answer holds no change of the type `moved`. */
  play(move: Move): Change[];
  /** Besides its own actions, every scene gets `open`, `close`, `tick`, and `rest` when it is covered or out of sight. */
  steer(action: string, now: number, value?: number): Change[];
}
