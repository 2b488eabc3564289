/** Importing this defines `<puzzle-oyster>`. With no bot of its own, its hint is the move that scores most. */
import { definePuzzle, lazy } from 'shoal-puzzles/kit';
import { room } from './art.js';
import { messages } from './messages.js';
import { rules } from './rules.js';
import { BoardView } from './view.js';

export const PuzzleOyster = definePuzzle({
  rules,
  messages,
  room,
  view: (stage) => new BoardView(stage),
  minutes: () => 2,
  teaching: lazy(() => import('./teaching.js')),
  challenges: lazy(() => import('./challenges.js')),
  ending: lazy(() => import('./ending.js').then(({ ending }) => ending)),
});

declare global {
  interface HTMLElementTagNameMap {
    'puzzle-oyster': InstanceType<typeof PuzzleOyster>;
  }
}
