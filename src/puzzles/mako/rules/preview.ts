/** What a strike or a shift would do and score. The rules, the preview and the bot all ask here. */
import { type Cells, sum } from '../../../core/index.js';
import { cellsOf, changed, KINDS, letterAt, onBlade, purge, purgeScore, scoreFor } from './blade.js';
import { POINTS, SCORED_ROWS } from './levels.js';
import type { MakoRefusal } from './refusals.js';
import type { Blade, Change, Letter, MakoFields, MakoScore, Tool } from './state.js';
import { placementsOfTool } from './tools.js';

/** What a tool makes of a cell, before any purge. */
export function struck(kind: Tool['kind'], letter: Letter): Letter {
  if (kind === 'hammer') return KINDS[letter].struck;
  if (kind === 'tongs' || letter === 'J' || letter === 'E') return letter;
  if (letter === 'W') return 'E';
  return kind === 'quench' ? 'C' : 'H';
}

/** Whether junk keeps a tool off these cells of the blade. */
export const isBlocked = (blade: Blade, { kind }: Tool, cells: Cells): boolean =>
  kind === 'hammer' && cells.some((cell) => letterAt(blade, cell) === 'J');

/** Why the tool in this slot cannot strike these cells, if it cannot. */
export function refuseStrike(
  { blade, slots, disabled }: MakoFields,
  slot: number,
  cells: Cells,
): MakoRefusal | undefined {
  if (slot === disabled) return 'slot-disabled';
  if (!cells.every(onBlade)) return 'off-blade';
  if (!slots[slot] || !placementsOfTool(slots[slot]).has(cells)) return 'wrong-shape';
  return isBlocked(blade, slots[slot], cells) ? 'on-junk' : undefined;
}

const total = (scores: readonly MakoScore[]): number => sum(scores.map(({ points }) => points));

export interface StrikePreview {
  readonly changes: readonly Change[];
  /** The junk that would then be purged, wave by wave. */
  readonly waves: readonly Cells[];
  /** The blade afterwards, purged. */
  readonly blade: Blade;
  /** The cost of the strike, and of any enamel that it breaks. */
  readonly costs: readonly MakoScore[];
  /** The change in the score: the costs and the purges. */
  readonly points: number;
}

/** All that a legal strike would do to the blade. */
export function previewStrike({ blade, slots }: MakoFields, slot: number, cells: Cells): StrikePreview {
  const strike = (letter: Letter): Letter => struck(slots[slot].kind, letter);
  const changes = cells.map((cell) => ({ cell, from: letterAt(blade, cell), to: strike(letterAt(blade, cell)) }));
  const broken = changes.filter(({ from, to }) => from === 'E' && to === 'J').map(({ cell }) => cell);
  const costs = [scoreFor('strike', POINTS.strike, cells)];
  if (broken.length) costs.push(scoreFor('broken-enamel', POINTS.brokenEnamel * broken.length, broken));
  const purged = purge(changed(blade, cells, strike));
  return { changes, ...purged, costs, points: total([...costs, ...purged.waves.map(purgeScore)]) };
}

/** The bonus for a perfect shift that follows `chain` others. */
export const perfectBonus = (chain: number): number => POINTS.perfect + POINTS.perfectChain * chain;

export interface ShiftPreview {
  /** The rows below the line. */
  readonly rows: Blade;
  readonly perfect: boolean;
  /** Whether junk would be scored, which disables a slot. */
  readonly junk: boolean;
  /** A line for each kind of cell that is there, and one for the bonus. */
  readonly scores: readonly MakoScore[];
  readonly points: number;
}

/** What the coming shift is worth as the blade stands. */
export function previewShift({ blade, chain }: Pick<MakoFields, 'blade' | 'chain'>): ShiftPreview {
  const rows = blade.slice(0, SCORED_ROWS);
  const letters = rows.join('');
  const perfect = !/[HSRJ]/.test(letters);
  const scores = Object.entries(KINDS).flatMap(([letter, { name, points }]) => {
    const cells = cellsOf(rows, letter);
    return cells.length ? [scoreFor(name, points * cells.length, cells)] : [];
  });
  if (perfect)
    scores.push(
      scoreFor(
        'perfect-shift',
        perfectBonus(chain),
        scores.flatMap(({ cells }) => cells),
      ),
    );
  return { rows, perfect, junk: letters.includes('J'), scores, points: total(scores) };
}
