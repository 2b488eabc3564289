/** One go at one game, with the store that it is kept in. It saves the game, and counts its beginning and its end. */
import { starsFor } from '../core/challenge.js';
import type { Rating } from '../core/rating.js';
import type { Game } from './game.js';
import { History, type Note } from './history.js';
import type { Identity } from './identity.js';
import type { GameStore } from './store.js';

export class Attempt {
  /** A feature that arrives late may add the day or the challenge that it stands for. The deal never changes. */
  identity: Identity;
  readonly game: Game;
  readonly store: GameStore;
  readonly history: History;
  /** This element's own view of the attempt. The note's may be another tab's. */
  #phase: Note['attempt'] = 'none';

  /** A game that is not `resumed` is a new attempt, which has not begun yet. */
  constructor(identity: Identity, game: Game, store: GameStore, resumed: boolean) {
    this.identity = identity;
    this.game = game;
    this.store = store;
    this.history = new History(store, game.state.puzzle);
    const { attempt, assists } = this.note;
    if (!resumed) for (const assist of assists) game.assists.add(assist);
    else if (game.state.over) this.#phase = 'ended';
    // A save from before attempts were counted has moves that the note does not know of.
    else this.#phase = attempt === 'none' && game.moveCount ? 'open' : attempt;
  }

  /** Whether a move has been made in this attempt, even if it has been undone since. */
  get begun(): boolean {
    return this.#phase !== 'none';
  }

  get note(): Note {
    const note = this.history.noteOn(this.identity);
    return this.begun && !note.begun ? { ...note, begun: 1 } : note;
  }

  /** The stars that a challenge has earned so far. */
  get stars(): number | undefined {
    const { challenge } = this.identity;
    return challenge && starsFor(challenge, this.game.state);
  }

  /** Counts the attempt. */
  begin(today: string): void {
    this.#phase = this.#phase === 'ended' ? 'ended' : 'open';
    const attempt = this.#phase;
    this.history.amend(this.identity, ({ begun }) => ({ begun: begun + 1, attempt, on: today }));
  }

  end(rating: Rating): void {
    const result = { score: this.game.state.score, rating };
    this.history.count(this.identity, result.score, this.#phase === 'ended');
    this.#phase = 'ended';
    this.history.amend(this.identity, ({ begun, first = result }) => ({ begun: begun || 1, attempt: 'ended', first }));
  }

  /** Marks the attempt as given up, so that the next first move begins another. */
  giveUp(): void {
    if (this.begun) this.history.amend(this.identity, ({ begun }) => ({ begun: begun || 1, attempt: 'none' }));
  }

  save(): void {
    const assists = [...this.game.assists];
    if (assists.some((assist) => !this.note.assists.includes(assist))) {
      this.history.amend(this.identity, (old) => ({ assists: [...new Set([...old.assists, ...assists])] }));
    }
    this.store.keep(this.identity, this.game);
  }
}
