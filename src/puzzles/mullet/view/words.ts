/** Puts Mullet's positions and cuts into words, for the previews, the hints and screen readers. */
import { type Cell, normalize, squares } from '../../../core/index.js';
import { chainName, type HandNames, HandWords, type Laid, memoizeLast } from '../../../kit/index.js';
import { type Appraisal, previewCut, worthOf } from '../rules/cut.js';
import { GOLD, WINDOW } from '../rules/levels.js';
import { isWood } from '../rules/plank.js';
import type { MulletEvent, MulletState } from '../rules/state.js';
import type { Key } from './messages.js';

export class MulletWords extends HandWords<MulletState, Key> {
  /** The view paints from the same preview, so it is worked out once. */
  readonly previewOf = memoizeLast(previewCut);

  names(): HandNames {
    return { slots: this.t('shapes'), field: this.t('plank'), commit: this.t('cut'), tapAgain: this.t('prompt-again') };
  }

  slot(slot: number): string {
    return this.t('shape', { number: slot + 1, covers: this.covering(normalize(squares, this.state.tray[slot])) });
  }

  /** A cut's sum, such as "4 × run 3 × 2 → +24". Factors of 1 are left out. */
  sum({ varnish, length, waste, penalty, points }: Appraisal): string {
    const { run, options } = this.state;
    const number = (value: number): string => this.t('number', { number: value });
    const matches = varnish && worthOf(options.scoring, run, varnish) / varnish / length;
    const terms = this.sentences(
      varnish && length > 1 ? number(varnish) : this.varnish(varnish),
      varnish > 0 && length > 1 && `× ${this.t('sum-run', { number: length })}`,
      matches > 1 && `× ${number(matches)}`,
      penalty > 0 && `− ${this.t('sum-waste', { number: penalty })}`,
      !penalty && varnish > 0 && waste > 0 && `÷ ${this.t('sum-waste', { number: waste + 1 })}`,
    );
    return this.t('sum-is', { terms, signed: points });
  }

  varnish(number: number): string {
    if (number === GOLD) return this.t('gold');
    return this.t(number ? 'varnish' : 'knot', { number });
  }

  cell([x, y]: Cell, brief: boolean = false): string {
    const { plank, cracks } = this.state;
    if (!isWood(plank, [x, y])) return this.t('empty');
    const varnish = Number(plank[y][x]) || 0;
    const cracked = cracks
      .filter((crack) => crack[0] === x && crack[1] === y)
      .map(([, , side]) => this.t(`crack-${side}`));
    return this.list(brief && varnish ? String(varnish) : this.varnish(varnish), ...cracked);
  }

  outcome({ cells }: Laid): string {
    const { varnish, points, chain, waste, ending } = this.previewOf(this.state, cells);
    const parts = this.list(
      this.t('would-cut', { varnish: this.varnish(varnish), signed: points }),
      chain > 1 && this.t('would-chain', { chain: chainName(this.stage, chain) }),
      waste > 0 && this.t('would-drop', { count: waste }),
    );
    return this.sentences(`${parts}.`, ending === 'no-room' && this.t('would-end'));
  }

  event(event: MulletEvent): string {
    if (event.type === 'cut') {
      const cut = this.t('did-cut', { varnish: this.varnish(event.varnish) });
      return this.sentences(cut, event.chain > 1 && `${chainName(this.stage, event.chain)}!`);
    }
    if (event.type === 'drop') return this.t('did-drop', { count: event.cells.length });
    if (event.type === 'advance') return this.t('did-advance', { count: event.rows });
    if (event.type !== 'end') return '';
    return this.t(this.state.tray.length ? `ended-${event.ending}` : 'ended-shapes');
  }

  position(): string {
    const { plank, run, tray } = this.state;
    const rows = plank
      .slice(0, WINDOW)
      .map((row, y) =>
        this.t('row-is', { row: y + 1, squares: this.list(...[...row].map((_, x) => this.cell([x, y], true))) }),
      );
    return this.sentences(
      this.t('run-is', { count: run.length, rows: plank.length }),
      ...rows,
      ...tray.map((_, slot) => this.slot(slot)),
    );
  }
}
