/** Puts Mackerel's positions and moves into words, for the previews, the hints and screen readers. */
import { range } from '../../core/lists.js';
import { inOvertime, LONGEST, LOOM_ROWS, SHORTEST, WASTE_COST } from '../../core/mackerel/levels.js';
import { joined, matchAt, matchingRows, patternPoints, weaving } from '../../core/mackerel/loom.js';
import type { Bead, Color, MackerelEvent, MackerelMove, MackerelState, Spool } from '../../core/mackerel/state.js';
import { chainName } from '../../kit/paint/effects.js';
import { Words } from '../../kit/text/words.js';
import type { Key } from './messages.js';

export class MackerelWords extends Words<MackerelState, Key> {
  spool({ color, length }: Spool): string {
    return this.t('spool', { color: this.table.hueName(color), length });
  }

  bead(bead: Bead): string {
    return bead === 'wild' || bead === 'any'
      ? this.t(`bead-${bead}`)
      : this.t('bead-of', { color: this.table.hueName(bead) });
  }

  pattern(): string {
    return this.t('pattern-is', { colors: this.#colors(this.state.pattern) });
  }

  /** What a move would do. */
  move(move: MackerelMove): string {
    const { state } = this;
    const { rows, pattern, width, partial } = state;
    if (move.type === 'weave') return this.#weaving(this.spool(state.tray[move.spool]), state.tray[move.spool]);
    if (move.type === 'resize') return this.t('why-resize', { width: move.width });
    if (move.type === 'splice') {
      const spool = joined(state, move.first, move.second);
      return this.#weaving(this.t('would-join', { spool: this.spool(spool) }), spool);
    }
    if (move.type === 'take') {
      const match = matchAt(rows, pattern, move.row) ?? 'zebra';
      return this.t('would-take', {
        match: this.t(`reason-${match}`),
        signed: patternPoints(state, pattern.length, match),
      });
    }
    const count = rows.length - move.row;
    const cut = this.t('would-snip', { count, signed: count * width });
    return this.list(cut, this.#waste(partial?.inches ?? 0), state.chain > 0 && this.t('would-break'));
  }

  /** What to do with nothing in hand. */
  prompt(): string {
    const { state } = this;
    const { partial, rows } = state;
    if (matchingRows(state).length) return this.t('prompt-take');
    if (inOvertime(state) || rows.length === LOOM_ROWS) return this.t('prompt-cut');
    const color = partial?.color ?? 'red';
    const exact = range(LONGEST + 1).filter(
      (length) => length >= SHORTEST && weaving(state, { color, length }).perfect,
    );
    // On the last row, one inch short, only a spool of 2 would do.
    const [first = 2, second] = exact;
    const lengths = second ? this.t('either', { first, second }) : first;
    return this.t(partial ? 'prompt-finish' : 'prompt-weave', { lengths, color: this.table.hueName(color) });
  }

  event(event: MackerelEvent): string {
    if (event.type === 'woven') {
      const wove = this.t('did-weave', { color: this.table.hueName(event.color) });
      return this.sentences(
        wove,
        event.chain > 0 && `${chainName(this.table, event.chain) || this.t('perfect')}!`,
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
    return this.list(...colors.map((color) => this.table.hueName(color))) || this.t('empty');
  }

  #partial(): string {
    const { partial, width } = this.state;
    return partial
      ? this.t('partial-is', { color: this.table.hueName(partial.color), count: partial.inches, total: width })
      : '';
  }

  #waste(count: number): string {
    return count ? this.t('would-waste', { count, signed: -WASTE_COST * count }) : '';
  }

  #weaving(name: string, spool: Spool): string {
    const { state } = this;
    if (state.rows.length === LOOM_ROWS) return name;
    const { finished, partial, chain, unpicked, overrun, perfect } = weaving(state, spool);
    const points = this.t('points', { count: perfect });
    const outcome = this.list(
      this.#waste(unpicked + overrun),
      perfect > 0 &&
        this.t(chain > 1 ? 'would-chain' : 'would-perfect', { chain: chainName(this.table, chain), points }),
      !perfect && finished > 0 && this.t('would-fill', { count: finished }),
      partial && this.t('would-leave', { count: state.width - partial.inches }),
      state.chain > 0 && chain <= state.chain && this.t('would-break'),
    );
    return this.named(name, outcome);
  }
}
