/** The guided lesson: small positions on the real rules, apart from the player's game. */
import { type GameState, type Move, type PlayResult, refusal } from '../../core/rules.js';
import type { LessonStep, Position, Puzzle } from '../puzzle.js';
import type { Hint } from '../view.js';

/** A position as a hint: its state, and the moves to show in it. */
export const stage = ({ rules }: Puzzle, { setup, difficulty, moves }: Position): Hint => ({
  from: rules.start({ seed: 'lesson', difficulty, setup }),
  moves,
});

export class Lesson {
  readonly index: number;
  readonly step: LessonStep;
  readonly solution: Hint;
  state: GameState;
  progress: 'task' | 'wrong' | 'done' = 'task';
  readonly #puzzle: Puzzle;

  constructor(puzzle: Puzzle, index: number) {
    this.#puzzle = puzzle;
    this.index = index;
    this.step = puzzle.lesson[index];
    this.solution = stage(puzzle, this.step);
    this.state = this.solution.from;
  }

  get last(): boolean {
    return this.index === this.#puzzle.lesson.length - 1;
  }

  /** The key of the message for a state of the step. */
  key(progress: Lesson['progress'] = this.progress): string {
    return `lesson-${this.step.name}${progress === 'task' ? '' : `-${progress}`}`;
  }

  /** A wrong move is refused under the code of the message that explains it. */
  play(move: Move): PlayResult {
    if (this.progress === 'done') return refusal(this.key(), 'This step of the lesson is done.');
    const result = this.#puzzle.rules.play(this.state, move);
    if (!result.ok) return result;
    const verdict = this.step.judge(move, result.events, result.state);
    this.progress = verdict ? 'done' : verdict === false ? 'wrong' : 'task';
    if (verdict === false) return refusal(this.key(), 'The lesson asks for another move.');
    this.state = result.state;
    return result;
  }
}
