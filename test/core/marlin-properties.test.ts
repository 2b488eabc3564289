/** What holds in every game of Marlin, checked against slow and plain restatements of the rules, and what is dealt. */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { seeds } from '../../scripts/ratings/players.js';
import { range, sum, times } from '../../src/core/lists.js';
import { toGrid } from '../../src/puzzles/marlin/rules/cloth.js';
import { dealPiece, dealTool } from '../../src/puzzles/marlin/rules/deal.js';
import { takeRectangles } from '../../src/puzzles/marlin/rules/rectangles.js';
import { marlin } from '../../src/puzzles/marlin/rules/rules.js';
import { Random, seedState } from '../../src/core/random.js';
import { describeRules, playAll } from '../support/contract.js';
import { DENSE, denseSetup, FIELDS, pieceOf } from '../support/marlin.js';
import { assertShares, evenly, sweep } from '../support/sweep.js';

const COLORS = ['red', 'blue', 'yellow', 'green', 'purple', 'orange'];
const area = (size) => size.split('x').reduce((a, b) => a * b);
const cellsIn = ({ x, y, width, height }) => times(width * height, (i) => [x + (i % width), y + Math.floor(i / width)]);
const ALL = cellsIn({ x: 0, y: 0, width: 8, height: 12 });
const around = ([x, y]) => [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]]; // prettier-ignore
const clothAt = (board, [x, y]) => board[y]?.[x];
const kind = (cloth) => cloth?.split('/').sort().join();

const squareCount = ({ board, piece, next, supply }) =>
  board.flat().filter((cloth) => cloth && cloth !== 'rainbow').length +
  (piece?.length ?? 0) +
  (next?.length ?? 0) +
  sum(Object.values(supply));

function expectedScore(state) {
  const flat = state.options.scoring === 'flat';
  let score = state.extra - (state.over ? squareCount(state) * (flat ? 5 : 2) : 0);
  for (const [size, made] of Object.entries(state.made)) {
    const ordered = state.quota[size] ?? 0;
    if (made < ordered) continue;
    const line = (ordered ? area(size) : 0) + sum(times(made - ordered, (i) => Math.max(0, area(size) - 1 - i)));
    score += line * (flat ? 1 : 1 + (state.combos[size] ?? 0));
  }
  return score;
}

function expectedRectangles(board) {
  const complete = [];
  for (const [x, y] of ALL.filter((cell) => clothAt(board, cell))) {
    for (const color of COLORS) {
      const matches = (cell) => clothAt(board, cell) === 'rainbow' || clothAt(board, cell)?.includes(color);
      for (let width = 2; matches([x, y]) && matches([x + width - 1, y]); width++) {
        for (let height = 2, cells; (cells = cellsIn({ x, y, width, height })).every(matches); height++) {
          const plain = cells.filter((cell) => clothAt(board, cell) === color);
          const keys = cells.map(String);
          if (plain.flatMap(around).some((cell) => clothAt(board, cell) === color && !keys.includes(`${cell}`)))
            continue;
          if (cells.every((cell) => clothAt(board, cell) === 'rainbow')) continue;
          const rank = [-width * height, y, x, -width, COLORS.indexOf(color)];
          complete.push({ rectangle: { x, y, width, height, color }, color, keys, plain: plain.length, rank });
        }
      }
    }
  }
  complete.sort((a, b) => a.rank.map((value, i) => value - b.rank[i]).find(Boolean));
  const taken = [];
  for (const a of complete) {
    const met = taken.filter((b) => b.keys.some((key) => a.keys.includes(key)));
    if (met.every((b) => a.color !== b.color && a.plain && b.plain)) taken.push(a);
  }
  return taken.map(({ rectangle }) => rectangle);
}

function assertSettled(board) {
  const filled = ALL.filter((cell) => clothAt(board, cell));
  const held = filled.filter((cell) => !cell[1] || clothAt(board, cell) === 'rainbow');
  const seen = new Set(held.map(String));
  for (const cell of held) {
    if (clothAt(board, cell) === 'rainbow') assert.ok(around(cell).some((other) => clothAt(board, other)));
    for (const other of around(cell).filter((each) => clothAt(board, each) && !seen.has(`${each}`))) {
      if (other[1] <= cell[1] && kind(clothAt(board, other)) !== kind(clothAt(board, cell))) continue;
      seen.add(`${other}`);
      held.push(other);
    }
  }
  assert.equal(held.length, filled.length, 'a square is in the air');
  assert.deepEqual(expectedRectangles(board), []);
}

/** Plays the events onto the board, as a view does, and counts the squares that left for good. */
function retell(before, events) {
  const board = before.map((row) => [...row]);
  const paint = (squares, clothOf) => squares.forEach((square) => (board[square.y][square.x] = clothOf(square)));
  let gone = 0;
  for (const event of events) {
    if (event.type === 'rested' || event.type === 'used') paint(event.squares ?? event.changes, ({ color }) => color);
    if (['fell', 'vanished', 'recycled'].includes(event.type)) paint(event.squares, () => null);
    if (event.type === 'fell') for (const { x, y, rows, color } of event.squares) board[y - rows][x] = color;
    if (event.type !== 'cleared') continue;
    for (const [x, y] of cellsIn(event)) {
      if (board[y][x] && board[y][x] !== 'rainbow') gone++;
      board[y][x] = null;
    }
    gone -= event.spare;
  }
  return { board, gone };
}

function invariant(before, _move, after, events) {
  const { board, gone } = retell(before.board, events);
  assert.deepEqual(after.board, board);
  assert.equal(squareCount(after), squareCount(before) - gone);
  assert.ok(Object.values(after.supply).every((count) => count >= 0));
  assert.equal(after.score, expectedScore(after));
  assert.ok((after.piece ?? []).every(({ x, y }) => after.board[y][x] === null));
  if (!after.over) assert.ok((after.piece && after.next) || !sum(Object.values(after.supply)));
  if (events.some(({ type }) => type === 'rested' || type === 'used')) assertSettled(after.board);
}

describeRules(marlin, {
  fields: FIELDS,
  invariant,
  steps: sweep(80, 400),
  variants: DENSE.slice(0, sweep(3, 8)).map((letters, i) => ({
    difficulty: 4,
    options: { scoring: i % 2 ? 'flat' : 'card' },
    setup: denseSetup(letters, 'walk'),
  })),
});

describe('marlin: dense boards', () => {
  it('takes the rectangles that a search of every rectangle takes', () => {
    for (const letters of DENSE) {
      for (const seed of seeds(sweep(4, 100))) {
        const { board } = denseSetup(letters, seed);
        assert.deepEqual(takeRectangles(toGrid(board)), expectedRectangles(board));
      }
    }
  });

  it('keeps its laws through tools, drops and long waits', () => {
    const met = new Set();
    for (const letters of DENSE) {
      for (const seed of seeds(sweep(4, 150))) {
        const random = new Random(seedState(seed));
        const setup = { ...denseSetup(letters, seed), mode: 'tool', quota: { [random.pick(['2x2', '3x3'])]: 2 } };
        let state = marlin.start({ difficulty: 4, seed, options: { scoring: random.pick(['card', 'flat']) }, setup });
        for (const type of ['tool', 'tool', 'mode', 'drop', 'mode', 'tool', 'mode', 'wait']) {
          const moves =
            type === 'wait' ? [{ type, ms: 1e5 }] : marlin.moves(state).filter((move) => move.type === type);
          if (!moves.length || state.over) continue;
          const move = random.pick(moves);
          const result = playAll(marlin, state, move);
          invariant(state, move, result.state, result.events);
          for (const event of result.events) met.add(event.reason ?? event.by ?? event.type);
          state = result.state;
        }
      }
    }
    for (const kind of ['combo', 'superblock', 'vanished', 'fell', 'hamper', 'forced']) assert.ok(met.has(kind), kind);
  });
});

describe('marlin: what is dealt', () => {
  const random = new Random(seedState('counts'));
  const pieces = (difficulty, supply, count = 6000) => times(count, () => dealPiece({ difficulty }, supply, random));
  const colorsOf = (piece) => [...new Set(piece.map(({ color }) => color))];
  const outline = (piece) => piece.map(({ x, y }) => `${x}${y}`).join();

  it('twelve shapes by weight, in a color drawn in proportion to the supply', () => {
    const weights = {
      r: 20, rr: 20, rrr: 10, 'r. rr': 7, '.r rr': 7, 'rr rr': 6, rrrr: 4,
      '.r. rrr': 6, '..r rrr': 6, 'r.. rrr': 6, '.rr rr.': 4, 'rr. .rr': 4,
    }; // prettier-ignore
    const supply = { red: 30, blue: 10, yellow: 5 };
    const dealt = pieces(1, supply);
    assertShares(
      dealt.map(outline),
      Object.fromEntries(Object.entries(weights).map(([p, w]) => [outline(pieceOf(p)), w])),
    );
    assertShares(dealt.map(colorsOf), supply);
  });

  it('only what the supply can pay for', () => {
    assertShares(
      pieces(1, { red: 2 }, 500).map(({ length }) => length),
      { 1: 20, 2: 20 },
    );
    for (const piece of pieces(4, { red: 1, blue: 2, green: 0 }, 1000)) {
      const paid = (color) => piece.filter((square) => square.color.startsWith(color)).length;
      assert.ok(paid('red') <= 1 && paid('blue') <= 2 && paid('red') + paid('blue') === piece.length);
    }
  });

  it('mixed and dual pieces as often as the level says', () => {
    const sortOf = (piece) => colorsOf(piece).length + (colorsOf(piece).join().includes('/') ? ' dual' : '');
    const shares = [
      { 1: 95, 2: 5 },
      { 1: 90, 2: 10 },
      { 1: 77, 2: 7.5, 3: 7.5, '1 dual': 8 },
    ];
    shares.forEach((weights, i) =>
      assertShares(pieces(i + 2, { red: 9, blue: 9, green: 9 }, 3000).map(sortOf), weights),
    );
  });

  it('tools by weight, and only dyes at level 1', () => {
    const tools = (difficulty) => times(4000, () => dealTool({ difficulty }, random));
    const dyes = (count) => COLORS.slice(0, count).map((color) => `dye:${color}`);
    assertShares(tools(1), evenly(dyes(3)));
    const others = { scissors: 25, needle: 20, hamper: 10, rainbow: 10, 'rainbow-dye': 5 };
    assertShares(tools(3), { ...Object.fromEntries(dyes(5).map((dye) => [dye, 6])), ...others });
  });

  it('equal supplies, and a quota that the cloth can fill', () => {
    const tiers = [
      ['2x2', '2x3', '3x3'],
      ['2x4', '3x4', '4x4'],
      ['2x5', '3x5', '4x5', '5x5'],
    ];
    const levels = [
      [3, 60, 90, 55, 1],
      [4, 90, 120, 35, 2],
      [5, 90, 120, 35, 2],
      [6, 120, 180, 35, 3],
    ];
    const canShare = ([first, ...rest], left) =>
      !first || range(left.length).some((i) => left[i] >= first && canShare(rest, left.with(i, left[i] - first)));
    levels.forEach(([colors, least, most, share, tier], index) => {
      const seen = new Set();
      for (const seed of seeds(sweep(100, 3000))) {
        const state = marlin.start({ difficulty: index + 1, seed });
        const total = squareCount(state);
        const inHand = (color) => [...state.piece, ...state.next].filter((s) => s.color.startsWith(color)).length;
        const stock = Object.entries(state.supply).map(([color, count]) => count + inHand(color));
        assert.deepEqual(stock, Array(colors).fill(total / colors));
        assert.ok(total >= least && total <= most);
        const sizes = Object.keys(state.quota);
        const areas = sizes.flatMap((size) => Array(state.quota[size]).fill(area(size))).sort((a, b) => b - a);
        assert.ok(sizes.length >= 3 && sizes.some((size) => tiers[tier - 1].includes(size)) && areas[1] < 15);
        assert.ok(100 * sum(areas) >= share * total && 100 * sum(areas) <= (share + 10) * total);
        assert.ok(canShare(areas, stock));
        assert.equal(state.recycles, index ? Math.ceil(sum(areas) / 30) : null);
        sizes.forEach((size) => seen.add(size));
      }
      assert.deepEqual([...seen].sort(), tiers.slice(0, tier).flat().sort());
    });
  });
});
