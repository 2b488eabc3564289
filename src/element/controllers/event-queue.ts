/**
 * Turns the engine's changes into DOM events, and fires them in the order that things happened. Every event is made before
 * the first is fired, so a listener that makes a move of its own cannot change what a later event says, or jump the queue.
 */
import { copyJson } from '../../core/json.js';
import type { GameRecord } from '../../core/record.js';
import { isScore, isWait, type Rules } from '../../core/rules.js';
import type { Change, GameMoment, Moved } from '../../engine/changes.js';
import { IssuedRecords } from '../issued-records.js';
import type { ChangeCause, EventType, PuzzleEventDetails } from '../page-events.js';
import { type Host, Listening, windowOf } from './host.js';

/**
 * True until `DOMContentLoaded`, which comes after the deferred scripts, where a page may add its listeners. A tool that
 * defers a page's scripts fakes `readyState` long after that, so the browser's own timing is asked first.
 */
function isLoading({ performance, document: { readyState } }: Window): boolean {
  const [timing] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (timing?.domContentLoadedEventStart) return false;
  return readyState === 'loading' || (readyState === 'interactive' && !!timing);
}

export class EventQueue extends Listening {
  readonly #rules: Rules;
  #queue: CustomEvent[] = [];
  #issued = new IssuedRecords();
  /** The events of a start that are still in the queue. If another game starts first, the page never hears of that one. */
  #unheardStart: CustomEvent[] = [];
  /** Whether the page can be expected to be listening. */
  #open = false;
  #holds = 0;

  constructor(host: Host, rules: Rules) {
    super(host);
    this.#rules = rules;
  }

  hostConnected(): void {
    if (this.#open) return;
    const view = windowOf(this.host);
    const open = (): void => {
      this.#open = true;
      this.flush();
    };
    if (isLoading(view)) return this.on(view.document, 'DOMContentLoaded', open);
    const timer = setTimeout(open);
    this.onDisconnect(() => clearTimeout(timer));
  }

  /** A copy of a record for the host, which `wasIssued` will know again. */
  issue(json: string): GameRecord {
    return this.#issued.issue(json);
  }

  wasIssued(record: unknown): boolean {
    return this.#issued.has(record);
  }

  /** Fires nothing until the work is done, and then all that it queued. */
  batch<T>(work: () => T): T {
    this.#holds++;
    try {
      return work();
    } finally {
      this.#holds--;
      this.flush();
    }
  }

  add<Type extends EventType>(type: Type, detail: PuzzleEventDetails[Type]): void {
    this.#queue.push(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** Fires a cancelable event at once, and returns whether the page let it pass. */
  ask<Type extends EventType>(type: Type, detail: PuzzleEventDetails[Type]): boolean {
    return this.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true, cancelable: true }));
  }

  flush(): void {
    if (!this.#open || this.#holds) return;
    this.#holds++;
    for (let event; (event = this.#queue.shift());) {
      if (event === this.#unheardStart[0]) this.#unheardStart = [];
      this.host.dispatchEvent(event);
    }
    this.#holds--;
  }

  tell(change: Change): void {
    switch (change.type) {
      case 'started':
        return this.#started(change.game, change.resumed);
      case 'begun': {
        const { puzzle, difficulty, seed } = change.game.state;
        return this.add('puzzle-begin', { puzzle, difficulty, seed, attempt: change.attempt });
      }
      case 'moved':
        return change.game && this.#moved(change, change.game);
      case 'changed':
        return this.#changed(change.cause, change.game);
      case 'opened':
        return this.add('puzzle-open', { card: change.name as PuzzleEventDetails['puzzle-open']['card'] });
      case 'taught':
        return this.add('puzzle-tutorial-end', { completed: change.completed });
      case 'ticked':
        return this.add('puzzle-tick', { seconds: change.seconds });
      case 'error':
        return this.add('puzzle-error', { code: change.code, reason: change.reason });
    }
  }

  #started(game: GameMoment, resumed: boolean): void {
    const { puzzle, difficulty, seed } = game.state;
    this.#queue = this.#queue.filter((event) => !this.#unheardStart.includes(event));
    this.#issued = new IssuedRecords();
    this.add('puzzle-start', { puzzle, difficulty, seed, resumed });
    this.#changed('start', game);
    this.#unheardStart = this.#queue.slice(-2);
  }

  #moved({ move, events, before, after }: Moved, game: GameMoment): void {
    const { puzzle, difficulty, seed, score, over, outcome } = after;
    if (isWait(move) && !events.length && !over) return;
    this.add('puzzle-move', { move: copyJson(move), events });
    const reasons = [...new Set(events.filter(isScore).map(({ reason }) => reason))];
    if (score !== before.score) this.add('puzzle-score', { score, delta: score - before.score, reasons });
    if (over) {
      const result = {
        score,
        rating: this.#rules.rate(after),
        seconds: game.seconds,
        record: this.issue(game.record()),
      };
      const goal = { ...(outcome && { outcome }), ...(game.stars !== undefined && { stars: game.stars }) };
      this.add('puzzle-end', { puzzle, difficulty, seed, ...result, ...goal });
    }
    this.#changed(over ? 'end' : 'move', game);
  }

  #changed(cause: ChangeCause, game: GameMoment): void {
    const issued = this.#issued;
    let record: GameRecord | undefined;
    // Whoever has made a move is listening already, and must hear of this game's start even if another follows.
    if (cause !== 'start' && cause !== 'pause' && cause !== 'resume') {
      this.#open = true;
      this.#unheardStart = [];
    }
    this.add('puzzle-change', {
      cause,
      score: game.state.score,
      over: game.state.over,
      paused: game.paused,
      seconds: game.seconds,
      // Most listeners never read it, and a long record is costly to copy.
      get record() {
        return (record ??= issued.issue(game.record()));
      },
    });
  }
}
