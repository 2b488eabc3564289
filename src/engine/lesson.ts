/** A guided lesson: small positions on the real rules, apart from the player's game. Each change gives a new value. */
import { type Hint, hintFor, type LessonStep } from '../core/playbook.js';
import { type GameState, type Move, type PlayResult, refusal, type Rules } from '../core/rules.js';

export interface Lesson {
  readonly name: string;
  readonly steps: readonly LessonStep[];
  readonly index: number;
  readonly solution: Hint;
  readonly state: GameState;
  readonly progress: 'task' | 'wrong' | 'done';
  /** Whether the solution is pointed out. In a quiz it is only after a wrong try. */
  readonly shown: boolean;
}

export function lessonAt(rules: Rules, name: string, steps: readonly LessonStep[], index: number): Lesson {
  const solution = hintFor(rules, steps[index]);
  return { name, steps, index, solution, state: solution.from, progress: 'task', shown: !steps[index].quiz };
}

export const isLastStep = ({ steps, index }: Lesson): boolean => index === steps.length - 1;

/** The key of the message for the step as it stands. */
export const lessonKey = ({ steps, index, progress }: Lesson): string =>
  `lesson-${steps[index].name}${progress === 'task' ? '' : `-${progress}`}`;

/** A wrong move is refused, under the key of the message that explains it. */
export function playInLesson(rules: Rules, lesson: Lesson, move: Move): [Lesson, PlayResult] {
  if (lesson.progress === 'done') return [lesson, refusal(lessonKey(lesson), 'This step of the lesson is done.')];
  const result = rules.play(lesson.state, move);
  if (!result.ok) return [lesson, result];
  const verdict = lesson.steps[lesson.index].judge(move, result.events, result.state);
  if (verdict !== false) return [{ ...lesson, state: result.state, progress: verdict ? 'done' : 'task' }, result];
  const wrong: Lesson = { ...lesson, progress: 'wrong', shown: true };
  return [wrong, refusal(lessonKey(wrong), 'The lesson asks for another move.')];
}
