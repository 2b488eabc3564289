/** Puts Mullet's positions and cuts into words, for the previews, the hints and screen readers. */
import type { Cell } from '../../core/grid.js';
import type { CutPreview } from '../../core/mullet/cut.js';
import { GOLD, WINDOW } from '../../core/mullet/levels.js';
import { isWood } from '../../core/mullet/plank.js';
import type { MulletEvent, MulletState } from '../../core/mullet/state.js';
import { chainName } from '../../kit/paint/effects.js';
import { Words } from '../../kit/text/words.js';
import type { Key } from './messages.js';

export class MulletWords extends Words<MulletState, Key> {
  varnish(number: number): string {
    return this.t(number === GOLD ? 'gold' : number ? 'varnish' : 'knot', { number });
  }

  square([x, y]: Cell, brief: boolean = false): string {
    const { plank, cracks } = this.state;
    if (!isWood(plank, [x, y])) return this.t('empty');
    const varnish = Number(plank[y][x]) || 0;
    const cracked = cracks
      .filter((crack) => crack[0] === x && crack[1] === y)
      .map(([, , side]) => this.t(`crack-${side}`));
    return this.list(brief && varnish ? String(varnish) : this.varnish(varnish), ...cracked);
  }

  outcome({ varnish, points, chain, waste, ending }: CutPreview): string {
    const parts = this.list(
      this.t('would-cut', { varnish: this.varnish(varnish), signed: points }),
      chain > 1 && this.t('would-chain', { chain: chainName(this.table, chain) }),
      waste > 0 && this.t('would-drop', { count: waste }),
    );
    return this.sentences(`${parts}.`, ending === 'no-room' && this.t('would-end'));
  }

  event(event: MulletEvent): string {
    if (event.type === 'cut') {
      const cut = this.t('did-cut', { varnish: this.varnish(event.varnish) });
      return this.sentences(cut, event.chain > 1 && `${chainName(this.table, event.chain)}!`);
    }
    if (event.type === 'drop') return this.t('did-drop', { count: event.cells.length });
    if (event.type === 'advance') return this.t('did-advance', { count: event.rows });
    return event.type === 'end' ? this.t(`ended-${event.ending}`) : '';
  }

  position(): string {
    const { plank, run } = this.state;
    const rows = plank
      .slice(0, WINDOW)
      .map((row, y) =>
        this.t('row-is', { row: y + 1, squares: this.list(...[...row].map((_, x) => this.square([x, y], true))) }),
      );
    return this.sentences(this.t('run-is', { count: run.length, rows: plank.length }), ...rows);
  }
}
