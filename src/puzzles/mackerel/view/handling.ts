/** Handling Mackerel: what is in hand, and the move that a press on each thing leads to. */
import { range } from '../../../core/index.js';
import { HANDLED, play, type Reply, type Stage } from '../../../kit/index.js';
import { LOOM_ROWS } from '../rules/levels.js';
import { spliceFault } from '../rules/loom.js';
import type { MackerelMove, MackerelState } from '../rules/state.js';
import { bestMatch, forecast } from './forecast.js';
import type { MackerelWords } from './words.js';

export type Held =
  | { readonly is: 'nothing' }
  | { readonly is: 'scissors'; readonly row?: number }
  | { readonly is: 'bead'; readonly bead: number; readonly first?: number };

const NOTHING: Held = { is: 'nothing' };

export class Handling {
  readonly #stage: Stage<MackerelState, MackerelMove>;
  readonly #words: MackerelWords;
  #held = NOTHING;

  constructor(stage: Stage<MackerelState, MackerelMove>, words: MackerelWords) {
    this.#stage = stage;
    this.#words = words;
  }

  get held(): Held {
    return this.#held;
  }

  get prompt(): string {
    const held = this.#held;
    if (held.is === 'scissors') return this.#words.t(held.row === undefined ? 'prompt-scissors' : 'prompt-snip');
    if (held.is === 'bead') return this.#words.t(held.first === undefined ? 'prompt-first' : 'prompt-second');
    return this.#words.prompt();
  }

  /** Whether a spool can be woven now, or go with the bead in hand. */
  usable(spool: number): boolean {
    const { tray, beads, rows } = this.#stage.state;
    const held = this.#held;
    return held.is === 'bead'
      ? !spliceFault(beads[held.bead], tray[held.first ?? spool], tray[spool])
      : rows.length < LOOM_ROWS;
  }

  spoolMove(spool: number): MackerelMove | undefined {
    const held = this.#held;
    if (held.is !== 'bead') return { type: 'weave', spool };
    const { bead, first = spool } = held;
    return first !== spool && this.usable(spool) ? { type: 'splice', bead, first, second: spool } : undefined;
  }

  rowMove(row: number): MackerelMove {
    const lowest = this.#held.is === 'scissors' ? undefined : bestMatch(this.#stage.state, row);
    return lowest === undefined ? { type: 'snip', row } : { type: 'take', row: lowest };
  }

  takeMove(): MackerelMove | undefined {
    const row = bestMatch(this.#stage.state);
    return row === undefined ? undefined : { type: 'take', row };
  }

  /** The id of the twin or button to press next, on the way to a move. Whatever is wrongly in hand is put down first. */
  nextPress(move: MackerelMove): string {
    const held = this.#held;
    if (move.type === 'resize') return `width-${move.width}`;
    if (move.type === 'weave') return held.is === 'bead' ? `bead-${held.bead}` : `spool-${move.spool}`;
    if (move.type !== 'splice') return this.rowMove(move.row).type === move.type ? `row-${move.row}` : 'scissors';
    if (held.is !== 'bead' || held.bead !== move.bead) return `bead-${move.bead}`;
    return `spool-${held.first === move.first ? move.second : (held.first ?? move.first)}`;
  }

  drop(): void {
    this.#held = NOTHING;
  }

  pressSpool(spool: number): Reply<MackerelMove> {
    const { beads, tray } = this.#stage.state;
    const held = this.#held;
    const move = this.spoolMove(spool);
    if (move || held.is !== 'bead') return move && play(move);
    const fault = spliceFault(beads[held.bead], tray[held.first ?? spool], tray[spool]);
    return fault
      ? { refuse: this.#words.t(fault) }
      : this.#hold({ ...held, first: held.first === spool ? undefined : spool });
  }

  pressBead(bead: number): Reply<MackerelMove> {
    if (this.#held.is === 'bead' && this.#held.bead === bead) return this.#hold(NOTHING);
    this.#hold({ is: 'bead', bead });
    this.#stage.focus(`spool-${range(this.#stage.state.tray.length).find((spool) => this.usable(spool)) ?? 0}`);
    return HANDLED;
  }

  /** A cut cannot be taken back, so it is aimed first. Only with the scissors freshly picked up does hovering count as that. */
  pressRow(row: number): Reply<MackerelMove> {
    const held = this.#held;
    const move = this.rowMove(row);
    const aimed =
      held.is === 'scissors' && (held.row === undefined ? this.#stage.device !== 'touch' : held.row === row);
    return move.type === 'take' || aimed ? play(move) : this.#hold({ is: 'scissors', row });
  }

  toggleScissors(): Reply<MackerelMove> {
    if (!this.#stage.state.rows.length) return { refuse: this.#words.t('no-row') };
    if (this.#held.is === 'scissors') return this.#hold(NOTHING);
    this.#stage.focus('row-0');
    return this.#hold({ is: 'scissors' });
  }

  /** With no match this plays a move that the rules refuse, and so say why. */
  take(): Reply<MackerelMove> {
    return play(this.takeMove() ?? { type: 'take', row: 0 });
  }

  resize(width: number): Reply<MackerelMove> {
    const move: MackerelMove = { type: 'resize', width };
    const { points, breaksChain, endsGame } = forecast(this.#stage.state, move) ?? {};
    const words = this.#words;
    const text = words.sentences(
      !!points && words.t('resize-question', { signed: points }),
      breaksChain && words.t('resize-breaks', { number: this.#stage.state.chain }),
      endsGame && words.t('resize-ends'),
    );
    return text ? { moves: [move], ask: { text, yes: words.t('resize-yes') } } : play(move);
  }

  #hold(held: Held): Reply<MackerelMove> {
    this.#held = held;
    this.#stage.sound('pick');
    this.#stage.say(this.prompt);
    return HANDLED;
  }
}
