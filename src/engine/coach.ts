/** Which hint and which tip are on show. It deals in names, and the element puts them into words. */
import type { Hint, Playbook } from '../core/playbook.js';
import type { GameEvent, Move } from '../core/rules.js';
import { endsAction, type Game } from './game.js';

/** The milliseconds that a player is given to read a tip. */
const READING_TIME = 4000;

export class Coach {
  readonly #playbook: Playbook;
  #hint?: Hint;
  #tip?: { readonly name: string; readonly since: number };

  constructor(playbook: Playbook) {
    this.#playbook = playbook;
  }

  get hint(): Hint | undefined {
    return this.#hint;
  }

  get tip(): string | undefined {
    return this.#tip?.name;
  }

  reset(): void {
    this.#hint = this.#tip = undefined;
  }

  showHint(hint: Hint): void {
    this.#hint = hint;
  }

  /** The player is about to act: a tip that they have had time to read makes way for the prompt. */
  acting(now: number): void {
    if (this.#tip && now - this.#tip.since > READING_TIME) this.#tip = undefined;
  }

  /** Call after each move of the player's own game. It returns the name of a tip that has just come up. */
  moved(
    game: Game,
    move: Move,
    events: readonly GameEvent[],
    now: number,
    seen: (tip: string) => boolean,
  ): string | undefined {
    if (!endsAction(this.#playbook, move, events)) return undefined;
    // A hint of many moves stays up while the player is making them.
    if (!this.#hint?.moves.slice(0, -1).some(({ type }) => type === move.type)) this.#hint = undefined;
    const tips = this.#hint || game.state.over || game.fresh ? [] : (this.#playbook.tips?.(game.state) ?? []);
    this.acting(now);
    if (this.#tip && tips.includes(this.#tip.name)) return undefined;
    const name = tips.find((tip) => !seen(tip));
    this.#tip = name ? { name, since: now } : undefined;
    return name;
  }
}
