/** What a slot can hold: the 34 hammers and the three special tools, and where each can lie on the blade. */
import { type Cell, type Cells, placeForms, type Placements, placer, range, triangles } from '../../../core/index.js';
import { COLUMNS, ROWS } from './levels.js';
import type { Tool } from './state.js';

/** A shape from one hexadecimal digit a row, lowest row first, in which bit x stands for column x. */
export const drawn = (rows: string): Cells =>
  [...rows].flatMap((digit, y) =>
    range(COLUMNS)
      .filter((x) => (parseInt(digit, 16) >> x) & 1)
      .map((x): Cell => [x, y]),
  );

/** The groups A to E, from small to large. */
export const HAMMERS: readonly (readonly Cells[])[] = /* @__PURE__ */ [
  '1 03 23 036 33 131 0463 037 0362 0133',
  '0333 0363 2362 336 77 6f 0373 04672 7322 1173',
  '2373 04676 6f6 3373 13731 6773 6f66',
  '066f66 6f731 037773 0cef73',
  '6fff6 6fff73 6fffff6',
].map((group) => group.split(' ').map(drawn));

const SPECIAL_CELLS = {
  quench: /* @__PURE__ */ drawn('0333'),
  bellows: /* @__PURE__ */ drawn('ffff'),
  tongs: /* @__PURE__ */ drawn('1'),
};

/** A tool's shape, as it is shown in its slot. */
export const cellsOfTool = (tool: Tool): Cells => (tool.kind === 'hammer' ? tool.cells : SPECIAL_CELLS[tool.kind]);

const placementsOfCells = /* @__PURE__ */ placer(triangles, COLUMNS, ROWS);
let bellows: Placements | undefined;

/** The ways in which a tool can lie on the blade, junk aside. The bellows would fit aslant too, but stay level. */
export const placementsOfTool = (tool: Tool): Placements =>
  tool.kind === 'bellows'
    ? (bellows ??= placeForms(triangles, ['ffff', '0ffff'].map(drawn), COLUMNS, ROWS))
    : placementsOfCells(cellsOfTool(tool));
