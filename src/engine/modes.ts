/** What is on show: the player's game, a lesson or a replay, and the card that has been opened over it. */
import type { LessonStep, Playbook } from '../core/playbook.js';
import type { GameState, Move } from '../core/rules.js';
import type { VerifyResult } from '../core/replay.js';
import type { Card, Change, Mode } from './commands.js';
import { isLastStep, lessonAt, playInLesson } from './lesson.js';
import { atNextSpeed, paused, playing, readReplay, type Replay, seek, stepForward } from './replay.js';

const GAME: Mode = { is: 'game' };

export class Modes {
  readonly #playbook: Playbook;
  readonly #gameState: () => GameState;
  readonly #report: (change: Change) => void;
  #mode = GAME;
  #card?: Card;

  constructor(playbook: Playbook, gameState: () => GameState, report: (change: Change) => void) {
    this.#playbook = playbook;
    this.#gameState = gameState;
    this.#report = report;
  }

  get mode(): Mode {
    return this.#mode;
  }

  get card(): Card | undefined {
    return this.#card;
  }

  /** The state on show. */
  get state(): GameState {
    const mode = this.#mode;
    return mode.is === 'game' ? this.#gameState() : mode.is === 'lesson' ? mode.lesson.state : mode.replay.state;
  }

  /** The player's game has been replaced or taken back. That closes a replay, but a lesson goes on in front of it. */
  gameReplaced(): void {
    this.#show(this.#mode.is === 'lesson' ? this.#mode : GAME);
  }

  backToGame(): void {
    const mode = this.#mode;
    if (mode.is !== 'game') this.#show(GAME);
    if (mode.is !== 'lesson') return;
    this.#report({ type: 'lesson-ended', completed: isLastStep(mode.lesson) && mode.lesson.progress === 'done' });
  }

  leaveLesson(): void {
    if (this.#mode.is === 'lesson') this.backToGame();
  }

  openCard(card: Card): void {
    this.steerReplay('pause', 0);
    this.#card = card;
    if (card.is === 'menu' || card.is === 'help' || card.is === 'picker' || card.is === 'stats') {
      this.#report({ type: 'opened', card: card.is });
    }
  }

  closeCard(): void {
    this.#card = undefined;
  }

  openLesson(name: string, steps: readonly LessonStep[], step: number): void {
    if (this.#mode.is !== 'lesson') this.#report({ type: 'opened', card: 'lesson' });
    this.#show({ is: 'lesson', lesson: lessonAt(this.#playbook.rules, name, steps, step) });
    this.#report({ type: 'notice', notice: 'lesson-step' });
  }

  /** Returns whether the move was made. */
  playInLesson(move: Move): boolean {
    if (this.#mode.is !== 'lesson') return false;
    const { state: before, progress } = this.#mode.lesson;
    const [lesson, result] = playInLesson(this.#playbook.rules, this.#mode.lesson, move);
    this.#mode = { is: 'lesson', lesson };
    if (!result.ok) this.#report({ type: 'refused', refusal: result });
    else this.#report({ type: 'moved', by: 'player', move, events: result.events, before, after: result.state });
    if (lesson.progress === 'done' && progress !== 'done') this.#report({ type: 'notice', notice: 'lesson-step' });
    return result.ok;
  }

  /** With `playFrom`, the time now, the replay starts to play. A record that does not hold changes nothing. */
  openReplay(record: unknown, playFrom?: number): VerifyResult {
    const { result, replay } = readReplay(this.#playbook.rules, record);
    if (!replay) return result;
    this.leaveLesson();
    this.#show({ is: 'replay', replay: playFrom === undefined ? replay : playing(replay, playFrom) });
    this.#report({ type: 'opened', card: 'replay' });
    return result;
  }

  /** `tick` shows the next move only if it is due. */
  steerReplay(action: 'play' | 'pause' | 'step' | 'speed' | 'tick', now: number): void {
    if (this.#mode.is !== 'replay') return;
    const { replay } = this.#mode;
    if (action === 'step') this.#stepReplay(paused(replay), now);
    else if (action === 'tick' && now >= (replay.dueAt ?? Infinity)) this.#stepReplay(replay, now);
    else if (action === 'pause') this.#mode = { is: 'replay', replay: paused(replay) };
    else if (action === 'speed') this.#mode = { is: 'replay', replay: atNextSpeed(replay) };
    else if (action === 'play') {
      if (replay.position === replay.moves.length) this.seek(0);
      this.#mode = { is: 'replay', replay: playing(this.#mode.replay, now) };
    }
  }

  seek(position: number): void {
    if (this.#mode.is !== 'replay') return;
    this.#show({ is: 'replay', replay: seek(this.#playbook.rules, this.#mode.replay, position) });
  }

  #stepReplay(from: Replay, now: number): void {
    const step = stepForward(this.#playbook, from, now);
    if (!step) return;
    const { replay, move, events } = step;
    this.#mode = { is: 'replay', replay };
    this.#report({ type: 'moved', by: 'replay', move, events, before: from.state, after: replay.state });
    if (replay.position === replay.moves.length) this.#report({ type: 'notice', notice: 'replay-over' });
  }

  #show(mode: Mode): void {
    this.#mode = mode;
    this.#card = undefined;
    this.#report({ type: 'replaced', state: this.state });
  }
}
