/** One step of a lesson: a small position on the real rules, apart from the player's game. */
import { type Hint, hintFor, type LessonStep, type Playbook } from '../../core/playbook.js';
import { type GameState, type Move, refusal } from '../../core/rules.js';
import type { Change } from '../../engine/changes.js';
import type { Scene } from '../../engine/scene.js';

const STEP_NOTICE: Change = { type: 'notice', notice: 'lesson-step' };

export class LessonScene implements Scene {
  readonly name = 'lesson';
  readonly teaching = true;
  readonly steps: readonly LessonStep[];
  readonly index: number;
  readonly aid?: string;
  state: GameState;
  progress: 'task' | 'wrong' | 'done' = 'task';
  readonly #playbook: Playbook;
  readonly #solution: Hint;
  /** Whether the solution is pointed out. In a quiz it is only after a wrong try. */
  #shown: boolean;

  constructor(playbook: Playbook, steps: readonly LessonStep[], index: number) {
    this.#playbook = playbook;
    this.#solution = hintFor(playbook.rules, steps[index]);
    this.#shown = !steps[index].quiz;
    this.steps = steps;
    this.index = index;
    this.aid = steps[index].aid ?? playbook.aid?.levels[0];
    this.state = this.#solution.from;
  }

  get live(): boolean {
    return this.progress !== 'done';
  }

  get step(): string {
    return `${this.index} ${this.live}`;
  }

  get hint(): Hint | undefined {
    return this.#shown ? this.#solution : undefined;
  }

  get isLast(): boolean {
    return this.index === this.steps.length - 1;
  }

  /** The key of the message for the step as it stands. */
  get message(): string {
    const task = `lesson-${this.steps[this.index].name}`;
    return this.progress === 'task' ? task : `${task}-${this.progress}`;
  }

  /** A wrong move is refused, under the key of the message that explains it. */
  play(move: Move): Change[] {
    if (!this.live) return [this.#refused('This step of the lesson is done.')];
    const before = this.state;
    const result = this.#playbook.rules.play(before, move);
    if (!result.ok) return [{ type: 'refused', refusal: result }];
    const { state: after, events } = result;
    const verdict = this.steps[this.index].judge(move, events, after);
    if (verdict === false) {
      this.progress = 'wrong';
      this.#shown = true;
      return [this.#refused('The lesson asks for another move.')];
    }
    this.state = after;
    this.progress = verdict ? 'done' : 'task';
    const moved: Change = { type: 'moved', by: 'player', move, events, before, after };
    return verdict ? [moved, STEP_NOTICE] : [moved];
  }

  steer(action: string): Change[] {
    if (action === 'close') return [{ type: 'taught', completed: this.isLast && !this.live }];
    return action === 'open' ? [STEP_NOTICE] : [];
  }

  #refused(reason: string): Change {
    return { type: 'refused', refusal: refusal(this.message, reason), quiet: true };
  }
}
