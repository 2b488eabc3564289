/** Puts Mackerel's positions and moves into words, for the previews, the hints and screen readers. */
import { range } from '../../../core/index.js';
import { chainName, Words } from '../../../kit/index.js';
import { LONGEST, LOOM_ROWS, SHORTEST, WASTE_COST } from '../rules/levels.js';
import { joined, matchAt, matchingRows, weaving } from '../rules/loom.js';
import type { Bead, Color, MackerelEvent, MackerelMove, MackerelState, Spool } from '../rules/state.js';
import { type Forecast, forecast } from './forecast.js';
import type { Key } from './messages.js';

export class MackerelWords extends Words<MackerelState, Key> {
  spool({ color, length }: Spool): string {
    return this.t('spool', { color: this.stage.hueName(color), length });
  }

  bead(bead: Bead): string {
    return bead === 'wild' || bead === 'any'
      ? this.t(`bead-${bead}`)
      : this.t('bead-of', { color: this.stage.hueName(bead) });
  }

  pattern(): string {
    return this.t('pattern-is', { colors: this.#colors(this.state.pattern) });
  }

  /** What a move would do. */
  move(move: MackerelMove): string {
    const { state } = this;
    const { rows, pattern, width } = state;
    if (move.type === 'weave')
      return this.named(this.spool(state.tray[move.spool]), this.#weaving(state.tray[move.spool]));
    if (move.type === 'resize') return this.t('why-resize', { width: move.width });
    if (move.type === 'splice') {
      const spool = joined(state, move.first, move.second);
      const exact = rows.length < LOOM_ROWS && weaving(state, spool).perfect;
      return this.t(exact ? 'would-join-exact' : 'would-join', { spool: this.spool(spool) });
    }
    const { points = 0, wastedInches = 0, endsGame } = forecast(state, move) ?? {};
    const count = rows.length - move.row;
    const gain =
      move.type === 'take'
        ? this.t('would-take', {
            match: this.t(`reason-${matchAt(rows, pattern, move.row) ?? 'zebra'}`),
            signed: points + WASTE_COST * wastedInches,
          })
        : this.t('would-snip', { count, signed: count * width });
    const breaks = move.type === 'snip' && state.chain > 0 && !endsGame;
    return this.list(gain, this.#waste(wastedInches), breaks && this.t('would-break'), endsGame && this.t('would-end'));
  }

  /** The few words that stand on the loom over a move's preview. A join and a free change of width score nothing. */
  badge(move: MackerelMove, { points, endsGame }: Forecast): { text: string; points: number } | undefined {
    const { state } = this;
    const chain = move.type === 'weave' ? weaving(state, state.tray[move.spool]).chain : 0;
    const match = move.type === 'take' && matchAt(state.rows, state.pattern, move.row);
    const name = match ? this.t(`reason-${match}`) : chain > 0 && (chainName(this.stage, chain) || this.t('perfect'));
    const text = this.sentences(name, points !== 0 && this.t('signed', { signed: points }));
    return text ? { text: this.list(text, endsGame && this.t('would-end')), points } : undefined;
  }

  /** What to do with nothing in hand. From level 3, the sum is the player's to do. */
  prompt(): string {
    const { state } = this;
    const { partial, rows, tray, difficulty, width } = state;
    if (matchingRows(state).length) return this.t('prompt-take');
    if (!tray.length || rows.length === LOOM_ROWS) return this.t('prompt-cut');
    const color = this.stage.hueName(partial?.color ?? 'red');
    const fits = tray.some((spool) => weaving(state, spool).points > 0);
    if (!fits && !partial && !rows.length) return this.t('prompt-none-fits', { count: width });
    if (difficulty >= 3) return this.t(partial ? 'prompt-finish-plain' : 'prompt-weave-plain', { color });
    const [first, second] = range(LONGEST + 1).filter(
      (length) => length >= SHORTEST && weaving(state, { color: partial?.color ?? 'red', length }).perfect,
    );
    if (!first) return this.t('prompt-no-length');
    const lengths = second ? this.t('either', { first, second }) : first;
    return this.t(partial ? 'prompt-finish' : 'prompt-weave', { lengths, color });
  }

  event(event: MackerelEvent): string {
    if (event.type === 'woven') {
      const wove = this.t('did-weave', { color: this.stage.hueName(event.color) });
      return this.sentences(
        wove,
        event.chain > 0 && `${chainName(this.stage, event.chain) || this.t('perfect')}!`,
        this.#partial(),
      );
    }
    if (event.type === 'spliced') return this.t('did-splice', { spool: this.spool(event.spool) });
    if (event.type === 'cut') return event.rows ? this.t('did-cut', { count: event.rows }) : '';
    if (event.type === 'bead') return this.t('did-bead', { bead: this.bead(event.bead) });
    if (event.type === 'overtime') return this.t('overtime');
    return event.reason === 'perfect-row' || event.reason === 'scissors' ? '' : `${this.t(`reason-${event.reason}`)}.`;
  }

  position(): string {
    const { width, rows, tray, beads } = this.state;
    return this.sentences(
      this.t('loom-is', { width, colors: this.#colors(rows) }),
      this.#partial(),
      `${this.pattern()}.`,
      tray.length > 0 && `${this.named(this.t('spools'), this.list(...tray.map((spool) => this.spool(spool))))}.`,
      ...beads.map((bead) => `${this.bead(bead)}.`),
    );
  }

  #colors(colors: readonly Color[]): string {
    return this.list(...colors.map((color) => this.stage.hueName(color))) || this.t('empty');
  }

  #partial(): string {
    const { partial, width } = this.state;
    return partial
      ? this.t('partial-is', { color: this.stage.hueName(partial.color), count: partial.inches, total: width })
      : '';
  }

  #waste(count: number): string {
    return count ? this.t('would-waste', { count, signed: -WASTE_COST * count }) : '';
  }

  #weaving(spool: Spool): string {
    const { state } = this;
    if (state.rows.length === LOOM_ROWS) return this.t('loom-full');
    const { finished, partial, chain, unpicked, overrun, perfect } = weaving(state, spool);
    const points = this.t('points', { count: perfect });
    return this.list(
      this.#waste(unpicked + overrun),
      perfect > 0 &&
        this.t(chain > 1 ? 'would-chain' : 'would-perfect', { chain: chainName(this.stage, chain), points }),
      !perfect && finished > 0 && this.t('would-fill', { count: finished }),
      partial && this.t('would-leave', { count: state.width - partial.inches }),
      state.chain > 0 && chain <= state.chain && this.t('would-break'),
    );
  }
}
