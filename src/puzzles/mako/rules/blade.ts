/** The blade: its kinds of cell, and the purging of junk. */
import { type Cell, type Cells, triangles } from '../../../core/index.js';
import { COLUMNS, POINTS, ROWS } from './levels.js';
import type { Blade, CellName, Letter, MakoScore } from './state.js';

/** For each kind of cell: what a hammer makes of it, and what a shift scores for it. */
export const KINDS: Readonly<Record<Letter, { name: CellName; struck: Letter; points: number }>> = {
  C: { name: 'cool', struck: 'H', points: 1 },
  H: { name: 'hot', struck: 'S', points: -3 },
  S: { name: 'scaled', struck: 'C', points: -2 },
  R: { name: 'red-hot', struck: 'H', points: -5 },
  J: { name: 'junk', struck: 'J', points: -10 },
  E: { name: 'enamel', struck: 'J', points: 15 },
  W: { name: 'jeweled-enamel', struck: 'E', points: 30 },
};

export const onBlade = ([x, y]: Cell): boolean => x >= 0 && x < COLUMNS && y >= 0 && y < ROWS;

export const letterAt = (blade: Blade, [x, y]: Cell): Letter => blade[y][x] as Letter;

/** The cells of one kind, lowest first. */
export function cellsOf(rows: Blade, letter: string): Cell[] {
  const cells: Cell[] = [];
  rows.forEach((row, y) => {
    for (let x = row.indexOf(letter); x >= 0; x = row.indexOf(letter, x + 1)) cells.push([x, y]);
  });
  return cells;
}

/** A copy of the blade in which each of `cells` has become what `change` makes of it. */
export function changed(blade: Blade, cells: Cells, change: (letter: Letter) => Letter): Blade {
  const rows = [...blade];
  for (const [x, y] of cells) rows[y] = rows[y].slice(0, x) + change(letterAt(rows, [x, y])) + rows[y].slice(x + 1);
  return rows;
}

/** This runs for all the junk after every strike, so it builds no text and stops as soon as it knows. */
function isPurged(blade: Blade, junk: Cell): boolean {
  if (junk[1] === ROWS - 1) return false;
  let heated = false;
  for (const cell of triangles.neighbors(junk)) {
    if (!onBlade(cell)) continue;
    const letter = letterAt(blade, cell);
    if (letter === 'C' || letter === 'S') return false;
    heated ||= letter === 'H' || letter === 'R';
  }
  return heated;
}

/** The blade once no more junk can be purged, and the junk that went, wave by wave. */
export function purge(from: Blade): { blade: Blade; waves: Cells[] } {
  const waves: Cells[] = [];
  for (let blade = from; ;) {
    const wave = cellsOf(blade, 'J').filter((junk) => isPurged(blade, junk));
    if (!wave.length) return { blade, waves };
    waves.push(wave);
    blade = changed(blade, wave, () => 'H');
  }
}

export const scoreFor = (reason: MakoScore['reason'], points: number, cells: Cells): MakoScore => ({
  type: 'score',
  points,
  reason,
  cells,
});

export const purgeScore = (wave: Cells): MakoScore => scoreFor('purge', POINTS.purge * wave.length, wave);
