/** Puts Mako's positions and strikes into words, for the previews, the hints and screen readers. */
import { KINDS } from '../../core/mako/blade.js';
import { SCORED_ROWS } from '../../core/mako/levels.js';
import { previewShift, type StrikePreview } from '../../core/mako/preview.js';
import type { Letter, MakoEvent, MakoState, Tool } from '../../core/mako/state.js';
import { chainName } from '../../kit/paint/effects.js';
import { Words } from '../../kit/text/words.js';
import type { Key } from './messages.js';

export const seconds = (ms: number): number => Math.ceil(ms / 1000);

export class MakoWords extends Words<MakoState, Key> {
  kind(letter: Letter): string {
    return this.t(`cell-${KINDS[letter].name}`);
  }

  /** A kind of cell, with what a shift scores for it. */
  worth(letter: Letter): string {
    return this.t('cell-worth', { name: this.kind(letter), signed: KINDS[letter].points });
  }

  tool(tool: Tool): string {
    return this.t(tool.kind, { count: tool.kind === 'hammer' ? tool.cells.length : 0 });
  }

  /** What the coming shift would score, with this blade. */
  shift(blade: MakoState['blade'] = this.state.blade): string {
    return this.t('shift-is', { signed: previewShift({ blade, chain: this.state.chain }).points });
  }

  outcome({ kind }: Tool, { changes: covered, points, waves, costs, blade }: StrikePreview): string {
    if (kind === 'tongs') return this.t('would-hold', { signed: points });
    const altered = covered.filter(({ from, to }) => from !== to);
    const changes = altered.length ? altered : covered;
    const made = [...new Set(changes.map(({ to }) => to))]
      .sort()
      .map((letter) =>
        this.t('would-count', { count: changes.filter(({ to }) => to === letter).length, name: this.kind(letter) }),
      );
    return this.sentences(
      this.t('would-strike', { signed: points, cells: this.list(...made) }),
      waves.length > 0 && this.t('would-purge'),
      costs.length > 1 && this.t('would-break'),
      this.shift(blade),
    );
  }

  event(event: MakoEvent): string {
    if (event.type === 'strike') return this.t('did-strike');
    if (event.type === 'purge') return this.t('did-purge', { count: event.cells.length });
    if (event.type === 'disable') return this.t('did-disable', { number: event.slot + 1 });
    if (event.type === 'deal') return event.free ? this.t('did-redeal', { number: event.slot + 1 }) : '';
    if (event.type !== 'shift') return '';
    const shifted = this.t('did-shift', { count: event.shifted, total: this.state.options.shifts });
    return this.sentences(shifted, event.chain > 0 && `${chainName(this.table, event.chain) || this.t('perfect')}!`);
  }

  /** The scored rows. The rest can be explored cell by cell. */
  position(): string {
    const { blade, slots, timeLeft } = this.state;
    const rows = blade
      .slice(0, SCORED_ROWS)
      .map((row, y) =>
        this.t('row-is', { row: y + 1, cells: this.list(...[...row].map((letter) => this.kind(letter as Letter))) }),
      );
    const time = !this.table.untimed && this.t('seconds-left', { count: seconds(timeLeft) });
    return this.sentences(this.shift(), time, ...rows, `${this.list(...slots.map((tool) => this.tool(tool)))}.`);
  }
}
