/** A closed game of Marlin as the solver searches it: a step is a piece put in its place, or a tool used. */
import { goalLeft, type Guide, isClosed, type Model, replaced } from '../../../core/index.js';
import { AREA, codeOf, type Grid, groupAt, groupsOf, indexOf, isPlain, NEIGHBORS } from '../rules/cloth.js';
import { toBoard, toGrid } from '../rules/cloth.js';
import { FORCED_COST, HEIGHT, WIDTH } from '../rules/levels.js';
import { entering, extentOf, fits, landing } from '../rules/piece.js';
import { previewChanges } from '../rules/preview.js';
import { settle } from '../rules/settle.js';
import type { Change, MarlinMove, MarlinState, Mode, Piece, Tool, ToolMove } from '../rules/state.js';
import type { Ledger } from '../rules/tally.js';
import { dyeColor, toolEffect, toolMoves } from '../rules/tools.js';
import { keyOf, placements, routesFrom, routeTo, turnsOf } from './placements.js';

interface Position {
  readonly score: number;
  readonly grid: Grid;
  readonly ledger: Ledger;
  readonly tools: MarlinState['tools'];
  /** How many pieces have been placed, and the moves that are left. */
  readonly placed: number;
  readonly left: number;
  /** Whether all the cloth is plain and at rest, with no rectangle waiting to clear. */
  readonly calm: boolean;
  /** How many times the squares of each step so far have touched cloth of their own color. */
  readonly contacts: number;
  readonly step?: Piece | ToolMove;
}

const isPlace = (step: Piece | ToolMove): step is Piece => Array.isArray(step);
const allPlain = (grid: Grid): boolean => grid.every((code) => !code || isPlain(code));

export function isCalm(grid: Grid): boolean {
  const rounds = settle(grid.slice());
  return allPlain(grid) && rounds.length === 1 && !rounds[0].falls.length;
}

function isRectangle(group: readonly number[]): boolean {
  if (group.length < 4) return false;
  let columns = 0;
  let rows = 0;
  for (const index of group) {
    columns |= 1 << (index % WIDTH);
    rows |= 1 << Math.floor(index / WIDTH);
  }
  const spanOf = (bits: number): number => Math.clz32(bits & -bits) - Math.clz32(bits) + 1;
  return spanOf(columns) * spanOf(rows) === group.length;
}

/** Working space for `isQuiet`, kept between calls because making a grid costs more than the test. */
const trial = /* @__PURE__ */ new Uint8Array(AREA);
const seen = /* @__PURE__ */ new Uint8Array(AREA);

/**
 * Whether nothing follows when some touching squares all get one color. Nearly all steps are of this kind: on a calm
 * board nothing can fall then, and only their own group could clear.
 */
function isQuiet({ grid, calm }: Position, changes: readonly Change[], code: number): boolean {
  if (!calm || !isPlain(code)) return false;
  trial.set(grid);
  for (const { x, y } of changes) trial[indexOf(x, y)] = code;
  return !isRectangle(groupAt(trial, indexOf(changes[0].x, changes[0].y), seen.fill(0)));
}

/**
 * The position after some squares change, or none for a last step that does nothing. `joining` says that the squares
 * touch each other, and all get one color.
 */
function after(from: Position, changes: readonly Change[], joining: boolean, step: Piece | ToolMove): Position[] {
  const code = codeOf(changes[0]?.color ?? null);
  const quiet = joining && isQuiet(from, changes, code);
  if (quiet && from.left === 1) return [];

  let { score, ledger, calm, contacts } = from;
  for (const { x, y } of changes) {
    for (const next of NEIGHBORS[indexOf(x, y)]) contacts += Number(code > 0 && from.grid[next] === code);
  }
  const preview = quiet ? undefined : previewChanges(ledger, from.grid, changes);
  const grid = preview?.grid ?? trial.slice();
  if (preview) {
    score += preview.points;
    ledger = { ...ledger, ...preview.books };
    calm = allPlain(grid);
  }
  const placed = from.placed + Number(isPlace(step));
  const tools = isPlace(step) ? from.tools : replaced(from.tools, step.slot, null);
  return [{ score, grid, ledger, tools, placed, left: from.left - 1, calm, contacts, step }];
}

/** Whether the top rows are empty, so that a piece this long can turn and slide to any column. */
function hasRoom(grid: Grid, rows: number): boolean {
  for (let index = (HEIGHT - rows) * WIDTH; index < AREA; index++) if (grid[index]) return false;
  return true;
}

function placesAmongCloth(grid: Grid, piece: Piece): Piece[] {
  const board = toBoard(grid);
  const places = [...routesFrom(board, piece)].map(([steered]) => landing(board, steered));
  return [...new Map(places.map((place) => [keyOf(place), place])).values()];
}

/** Dyes and scissors do the same on any square of a group, so they are tried on one. */
function usesOf(from: Position, piece: Piece | null, slot: number, tool: Tool): Position[] {
  const bench = { tools: from.tools, piece, difficulty: from.ledger.difficulty };
  const firsts = groupsOf(from.grid).map(([first]) => first);
  // `toolMoves` would work out each effect once more, and these two tools are by far the commonest.
  const simple = tool === 'scissors' || dyeColor(tool);
  const moves = simple
    ? firsts.map((first): ToolMove => ({ type: 'tool', slot, at: [first % WIDTH, Math.floor(first / WIDTH)] }))
    : toolMoves(bench, from.grid, slot, tool === 'needle' ? undefined : firsts);
  return moves.flatMap((move) => {
    const changes = toolEffect(bench, from.grid, move);
    return typeof changes === 'string' ? [] : after(from, changes, tool.includes('dye'), move);
  });
}

function positionKey({ grid, placed, tools, ledger }: Position): string {
  const cloth: string = Reflect.apply(String.fromCharCode, null, grid);
  return `${placed} ${tools.join()} ${JSON.stringify([ledger.made, ledger.combos])} ${cloth}`;
}

export const marlinGuide: Guide<MarlinState, MarlinMove> = (state) => {
  // A recycle is not a counted move, so a game that allows one is left to the rules.
  if (!isClosed(state) || state.recycles !== 0) return undefined;
  const waiting = [...(state.next ? [state.next] : []), ...(state.queue ?? [])];
  const pieces = state.piece ? [state.piece, ...waiting.map(entering)] : [];
  // The first piece of a setup may start lower down, from where it cannot reach as much.
  const atTop = pieces.map((piece) => keyOf(piece) === keyOf(entering(piece)));
  const spans = pieces.map(extentOf).map(({ width, height }) => Math.max(width, height));
  const turns = pieces.map(turnsOf);

  function drops(from: Position): Position[] {
    const { grid, placed } = from;
    const piece = pieces[placed];
    if (!piece) return [];
    const free = atTop[placed] && hasRoom(grid, spans[placed]);
    const places = free ? placements(grid, turns[placed]) : placesAmongCloth(grid, piece);
    const joining = piece.every(({ color }) => color === piece[0].color);
    return places.flatMap((place) => after(from, place, joining, place));
  }

  /** A piece that has no room to enter empties the board. */
  function entered(position: Position): Position {
    const { grid, placed, score } = position;
    const piece = pieces[placed];
    if (!piece || (atTop[placed] && hasRoom(grid, spans[placed])) || fits(toBoard(grid), piece)) return position;
    return { ...position, grid: new Uint8Array(AREA), calm: true, score: score - FORCED_COST };
  }

  function next(from: Position): Position[] {
    if (!from.left) return [];
    const uses = from.tools.flatMap((tool, slot) =>
      tool && from.tools.indexOf(tool) === slot ? usesOf(from, pieces[from.placed] ?? null, slot, tool) : [],
    );
    return drops(from).concat(uses).map(entered);
  }

  function movesOf(line: readonly Position[]): MarlinMove[] {
    const moves: MarlinMove[] = [];
    let mode = state.mode;
    line.forEach(({ step }, index) => {
      if (!step) return;
      const { grid, placed } = line[index - 1] ?? model.start;
      const needed: Mode = isPlace(step) ? 'drop' : 'tool';
      if (needed !== mode) moves.push({ type: 'mode', mode: needed });
      mode = needed;
      if (isPlace(step)) moves.push(...(routeTo(toBoard(grid), pieces[placed], step) ?? []), { type: 'drop' });
      else moves.push(step);
    });
    return moves;
  }

  const { score, tools, quota, made, combos, extra, supply, options, difficulty } = state;
  const grid = toGrid(state.board);
  const ledger = { quota, made, combos, extra, supply, options, difficulty };
  const left = Math.min(goalLeft(state).moves ?? Infinity, pieces.length + tools.filter(Boolean).length);
  const model: Model<Position, MarlinMove> = {
    start: { score, grid, ledger, tools, placed: 0, left, calm: isCalm(grid), contacts: 0 },
    next,
    movesOf,
    // A piece is named by its columns, since it lands lower if a rectangle has cleared first.
    label({ step, placed }) {
      if (!step || !isPlace(step)) return JSON.stringify(step);
      const { bottom } = extentOf(step);
      return `${placed}: ${keyOf(step.map((square) => ({ ...square, y: square.y - bottom })))}`;
    },
    key: positionKey,
    bound: (position) => (position.left ? Infinity : position.score),
    promise: (position) => position.score + position.contacts,
  };
  return model;
};
