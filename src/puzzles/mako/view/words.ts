/** Puts Mako's positions and strikes into words, for the previews, the hints and screen readers. */
import { type Cell, isClosed, normalize, pointsRight, triangles } from '../../../core/index.js';
import { chainName, type HandNames, HandWords, type Laid } from '../../../kit/index.js';
import { KINDS, letterAt } from '../rules/blade.js';
import { COLUMNS, SCORED_ROWS, TONGS_HOLD } from '../rules/levels.js';
import { previewShift, previewStrike } from '../rules/preview.js';
import type { Blade, Letter, MakoEvent, MakoState, Tool } from '../rules/state.js';
import { cellsOfTool } from '../rules/tools.js';
import type { Key } from './messages.js';

/** How many of the scored cells would cost points. */
export const leftToCool = (blade: Blade): number =>
  [...blade.slice(0, SCORED_ROWS).join('')].filter((letter) => KINDS[letter as Letter].points < 0).length;

export class MakoWords extends HandWords<MakoState, Key> {
  /** A game time in real seconds. The small subtraction keeps a quotient such as 6000 / 0.4 from rounding up. */
  seconds(ms: number): number {
    return Math.max(0, Math.ceil(ms / this.stage.clockSpeed / 1000 - 1e-9));
  }

  names(): HandNames {
    return {
      slots: this.t('hammers'),
      field: this.t('blade'),
      commit: this.t('strike'),
      tapAgain: this.t('prompt-again'),
    };
  }

  slot(slot: number): string {
    const tool = this.state.slots[slot];
    return `${this.tool(tool)}. ${this.covering(normalize(triangles, cellsOfTool(tool)))}`;
  }

  cell(cell: Cell): string {
    const worth = this.worth(letterAt(this.state.blade, cell));
    if (this.stage.device !== 'keys') return worth;
    // Which column a cell joins, and which side of the line it is on, are plain to the eye but not to a screen reader.
    const column = cell[0] + (pointsRight(cell) ? 0 : 2);
    const joins = column > 0 && column <= COLUMNS && this.t('joins', { column });
    return this.list(worth, joins, this.t(cell[1] < SCORED_ROWS ? 'scored-next' : 'scored-later'));
  }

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

  /** What is left to do before the shift, or what it will score if nothing is. */
  progress(blade: Blade = this.state.blade): string {
    const count = leftToCool(blade);
    return count ? this.t('left-to-cool', { count }) : this.bladeWorth(blade);
  }

  outcome({ slot, cells }: Laid): string {
    const { changes: covered, points: signed, waves, costs, blade } = previewStrike(this.state, slot, cells);
    if (this.state.slots[slot].kind === 'tongs') {
      return this.t(this.#timed ? 'would-hold-for' : 'would-idle', { signed, count: this.seconds(TONGS_HOLD) });
    }
    const altered = covered.filter(({ from, to }) => from !== to);
    const changes = altered.length ? altered : covered;
    const made = [...new Set(changes.map(({ to }) => to))]
      .sort()
      .map((letter) =>
        this.t('would-count', { count: changes.filter(({ to }) => to === letter).length, name: this.kind(letter) }),
      );
    return this.sentences(
      this.t('would-strike', { signed, cells: this.list(...made) }),
      waves.length > 0 && this.t('would-purge'),
      costs.length > 1 && this.t('would-break'),
      this.progress(blade),
    );
  }

  event(event: MakoEvent): string {
    if (event.type === 'strike') return this.t('did-strike');
    if (event.type === 'purge') return this.t('did-purge', { count: event.cells.length });
    if (event.type === 'disable') return this.t('did-disable', { number: event.slot + 1 });
    if (event.type === 'deal') return event.free ? this.t('did-redeal', { number: event.slot + 1 }) : '';
    if (event.type !== 'shift' || isClosed(this.state)) return '';
    const shifted = this.t('did-shift', { count: event.shifted, total: this.state.options.shifts });
    return this.sentences(shifted, event.chain > 0 && `${chainName(this.stage, event.chain) || this.t('perfect')}!`);
  }

  /** The scored rows. The rest can be explored cell by cell. */
  position(): string {
    const { blade, slots, timeLeft, hold } = this.state;
    const rows = blade
      .slice(0, SCORED_ROWS)
      .map((row, y) =>
        this.t('row-is', { row: y + 1, cells: this.list(...[...row].map((letter) => this.kind(letter as Letter))) }),
      );
    return this.sentences(
      this.t(isClosed(this.state) ? 'scored-at-end' : 'scored-rows', { count: SCORED_ROWS }),
      leftToCool(blade) > 0 && this.progress(),
      this.bladeWorth(blade),
      this.#timed && this.t('seconds-left', { count: this.seconds(hold + timeLeft) }),
      ...rows,
      `${this.list(...slots.map((tool) => this.tool(tool)))}.`,
    );
  }

  get #timed(): boolean {
    return !this.stage.untimed && !isClosed(this.state);
  }

  /** What the rows below the line would score as they stand. */
  bladeWorth(blade: Blade): string {
    return this.t(isClosed(this.state) ? 'blade-is' : 'shift-is', {
      signed: previewShift({ blade, chain: this.state.chain }).points,
    });
  }
}
