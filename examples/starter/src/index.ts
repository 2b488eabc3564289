/** Importing this defines `<puzzle-sprat>`. */
import { definePuzzle, lazy } from 'shoal-puzzles/kit';
import { bot } from './bot.js';
import { messages } from './messages.js';
import { rules } from './rules.js';
import { BoardView } from './view.js';

export const PuzzleSprat = definePuzzle({
  rules,
  messages,
  view: (stage) => new BoardView(stage),
  bot,
  teaching: lazy(() => import('./teaching.js')),
  challenges: lazy(() => import('./challenges.js')),
});

declare global {
  interface HTMLElementTagNameMap {
    'puzzle-sprat': InstanceType<typeof PuzzleSprat>;
  }
}
