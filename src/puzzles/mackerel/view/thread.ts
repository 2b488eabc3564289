/** Where each inch of a spool goes. The knot, the wraps and a loose last inch take thread, but fill nothing. */
import { LOOM_ROWS } from '../rules/levels.js';
import type { Color, MackerelState, Spool } from '../rules/state.js';

export interface Inch {
  /** `waste` is thread that is left after the loom's last row. */
  readonly use: 'knot' | 'cloth' | 'wrap' | 'loose' | 'waste';
  readonly row: number;
  /** How many inches of the row lie before it. */
  readonly along: number;
}

export interface Thread {
  readonly color: Color;
  readonly inches: readonly Inch[];
}

export function threadOf({ width, rows, partial }: MackerelState, { color, length }: Spool): Thread {
  let row = rows.length;
  let along = partial?.color === color ? partial.inches : 0;
  const inches: Inch[] = [{ use: 'knot', row, along }];
  while (inches.length < length) {
    if (along < width) inches.push({ use: 'cloth', row, along: along++ });
    else if (row === LOOM_ROWS - 1) inches.push({ use: 'waste', row, along });
    else if (inches.length === length - 1) inches.push({ use: 'loose', row, along });
    else {
      inches.push({ use: 'wrap', row, along });
      row++;
      along = 0;
    }
  }
  return { color, inches };
}

/** A knot, a wrap or a loose inch that stays on the cloth. The state does not hold these, so the view remembers them. */
export type Trim = Inch & { readonly color: Color };

/** For a loom whose past is not known: each new color must have begun with a knot. */
export const trimsOn = ({ rows, partial }: MackerelState): Trim[] =>
  [...rows, ...(partial ? [partial.color] : [])].flatMap((color, row) =>
    color === rows[row - 1] ? [] : [{ use: 'knot', row, along: 0, color } as const],
  );

/** The trims after a spool is woven. Those of an unfinished row in another color go with it. */
export const withThread = (trims: readonly Trim[], { color, inches }: Thread): Trim[] => [
  ...trims.filter((trim) => trim.row < inches[0].row || trim.color === color),
  ...inches.filter(({ use }) => use !== 'cloth' && use !== 'waste').map((inch) => ({ ...inch, color })),
];

/** The trims after rows have left. `kept` is how many rows are still on the loom, an unfinished one included. */
export const withoutRows = (trims: readonly Trim[], first: number, count: number, kept: number): Trim[] =>
  trims
    .filter(({ row, use }) => (row < first || row >= first + count) && !(use === 'wrap' && row === first - 1))
    .map((trim) => (trim.row < first ? trim : { ...trim, row: trim.row - count }))
    .filter(({ row }) => row < kept);
