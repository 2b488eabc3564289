/** The words round the board: tips, hints, refusals, and what a screen reader is told. */
import type { GameEvent, Move } from '../../core/rules.js';
import type { Hint } from '../view.js';
import type { Workshop } from '../workshop.js';
import { endsAction } from './game.js';

const TIP_TIME = 4000;

export class Coach {
  hint?: Hint;
  /** Why the last thing that the player tried could not be done. */
  refusal = '';
  /** The live region's lines. Each is a new node, so the same words twice are spoken twice. */
  spoken: { readonly text: string }[] = [];
  readonly #shop: Workshop;
  #tip?: string;
  #tipTime = 0;
  #ringed?: Element;

  constructor(shop: Workshop) {
    this.#shop = shop;
  }

  /** The line above the board, and what kind it is. */
  get advice(): [text: string, kind: string] {
    const shop = this.#shop;
    const { replay } = shop;
    if (replay) {
      const text = shop.t('replay-move', { count: replay.position, total: replay.moves.length });
      return [shop.t('named', { name: shop.t('replay'), text }), ''];
    }
    if (shop.state.over) return [shop.t('game-over'), ''];
    if (this.hint) return [shop.t('hint-is', { text: shop.view.explain(this.hint) }), 'hint'];
    return this.#tip ? [shop.t(`tip-${this.#tip}`), 'tip'] : [shop.view.prompt(), ''];
  }

  say(text: string): void {
    if (text) this.spoken = [...this.spoken.slice(-3), { text }];
  }

  reset(): void {
    this.hint = this.#tip = undefined;
    this.refusal = '';
  }

  showHint(): void {
    const { puzzle, state } = this.#shop;
    this.hint = { from: state, moves: puzzle.bot(state) };
    this.introduce(this.advice[0]);
  }

  /** Speaks a hint or a lesson's task, and where on the board it is. */
  introduce(text: string): void {
    this.#ringed = undefined;
    this.say(`${text} ${this.#shop.view.locate?.() ?? ''}`.trim());
  }

  /** Call after a render. While a hint or a lesson leads the player, it speaks each thing as it comes to be ringed. */
  followRing(): void {
    const shop = this.#shop;
    const ringed = ((this.hint || shop.lesson) && shop.find('.target')) || undefined;
    if (ringed && ringed !== this.#ringed)
      shop.say(shop.t('press-next', { label: ringed.getAttribute('aria-label') ?? '' }));
    this.#ringed = ringed;
  }

  /** Call after each move of the player's own game. */
  moved(move: Move, events: readonly GameEvent[]): void {
    const shop = this.#shop;
    if (!endsAction(shop.puzzle, move, events)) return;
    // A hint of many moves stays up while the player is making them.
    if (!this.hint?.moves.slice(0, -1).some(({ type }) => type === move.type)) this.hint = undefined;
    const tips = this.hint || shop.state.over || shop.session.game.fresh ? [] : shop.puzzle.tips(shop.state);
    if (this.#tip && tips.includes(this.#tip) && !this.#tipRead) return;
    const id = (tip: string): string => `${shop.state.puzzle} ${tip}`;
    this.#tip = tips.find((tip) => !shop.preferences.seen.includes(id(tip)));
    if (!this.#tip) return;
    this.#tipTime = performance.now();
    shop.preferences.see(id(this.#tip));
    this.say(this.advice[0]);
  }

  /** The player is about to act: a tip that they have had time to read makes way for the prompt. */
  acting(): void {
    if (this.#tipRead) this.#tip = undefined;
  }

  get #tipRead(): boolean {
    return performance.now() - this.#tipTime > TIP_TIME;
  }
}
