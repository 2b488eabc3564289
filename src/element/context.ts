/** The contexts that a puzzle provides. Their keys are registered symbols, so every bundle has the same ones. */
import { createContext } from '@lit/context';
import type { GameState, Move, PlayResult } from '../core/rules.js';

/** A puzzle's live game. A new value is provided whenever the state changes. */
export interface GameContext<S extends GameState = GameState, M extends Move = Move> {
  readonly state: S;
  play(move: M): PlayResult<S>;
}

/** For the host's own elements, slotted into a puzzle. */
export const gameContext = createContext<GameContext>(Symbol.for('shoal-puzzles.game'));
