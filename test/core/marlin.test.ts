/** Marlin's rules, one by one. */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { scorecard } from '../../src/puzzles/marlin/rules/card.js';
import { MARKS } from '../../src/puzzles/marlin/rules/marks.js';
import { previewDrop, previewTool } from '../../src/puzzles/marlin/rules/preview.js';
import { marlin } from '../../src/puzzles/marlin/rules/rules.js';
import { playAll } from '../support/contract.js';
import { boardOf, pictureOf, pieceOf } from '../support/marlin.js';

const start = (picture, setup = {}, settings = {}) =>
  marlin.start({
    difficulty: 4,
    seed: 'a',
    ...settings,
    setup: {
      board: boardOf(picture),
      piece: pieceOf('o', 7, 11),
      next: pieceOf('g'),
      supply: { red: 10, blue: 10 },
      quota: { '5x5': 1 },
      recycles: 1,
      ...setup,
    },
  });
const play = (state, ...moves) => playAll(marlin, state, ...moves);
const refusal = (state, move) => marlin.play(state, move).code;
const [drop, recycle, finish] = ['drop', 'recycle', 'finish'].map((type) => ({ type }));
const [slide, turn] = ['slide', 'turn'].map((type) => (by) => ({ type, by }));
const wait = (ms) => ({ type: 'wait', ms });
const ofType = (events, type) => events.filter((event) => event.type === type);
const assertPiece = ({ piece }, ...expected) =>
  assert.deepEqual(
    [...piece].sort((a, b) => a.y - b.y || a.x - b.x),
    pieceOf(...expected),
  );

/** Settles a picture by dropping a square in the last column, which is then left out of the result. */
function settled(picture, setup, settings) {
  const result = play(start(picture, setup, settings), drop);
  const board = result.state.board.map((row) => row.map((cloth) => (cloth === 'orange' ? null : cloth)));
  const taken = ofType(result.events, 'cleared').map((r) => `${r.color} ${r.width}x${r.height} at ${r.x},${r.y}`);
  return { ...result, picture: pictureOf(board), taken };
}

describe('marlin: the piece', () => {
  it('enters as shown, centered in the top rows, with a fresh interval', () => {
    for (const [picture, left, bottom] of [
      ['r', 3, 11],
      ['rb', 3, 11],
      ['.r. rrr', 2, 10],
      ['rrrr', 2, 11],
    ]) {
      const { state } = play(start('', { next: pieceOf(picture) }), wait(500), drop, wait(549));
      assertPiece(state, picture, left, bottom);
      assertPiece(play(state, wait(1)).state, picture, left, bottom - 1);
    }
  });

  it("falls a row each of the level's intervals, and rests when it cannot", () => {
    [1000, 850, 700, 550].forEach((interval, index) => {
      const from = start('', {}, { difficulty: index + 1 });
      assert.deepEqual(play(from, wait(interval - 1)).events, []);
      const { state, events } = play(from, wait(12 * interval - 1));
      assert.deepEqual(events, [{ type: 'descended', rows: 11 }]);
      assert.equal(pictureOf(play(state, wait(1)).state.board), '.......o');
    });
  });

  it('turns about its top row, moving half the change of width toward zero', () => {
    const from = start('', { piece: pieceOf('..b rrr', 2, 5) });
    assertPiece(play(from, turn(1)).state, 'r. r. rb', 2, 4);
    assertPiece(play(from, turn(-1)).state, 'br .r .r', 2, 4);
    const long = play(start('', { piece: pieceOf('rrrb', 2, 11) }), turn(1)).state;
    assertPiece(long, 'r r r b', 3, 8);
    assertPiece(play(long, turn(1)).state, 'brrr', 2, 11);
  });

  it('tries a turn one left, one right, then one down', () => {
    const turnedOn = (picture) => marlin.play(start(picture, { piece: pieceOf('r r r', 2, 0) }), turn(1));
    assertPiece(turnedOn('...b . .').state, 'rrr', 0, 2);
    assertPiece(turnedOn('.b . .').state, 'rrr', 2, 2);
    assertPiece(turnedOn('.b.b . .').state, 'rrr', 1, 1);
    assert.equal(turnedOn('.b.b .b .').code, 'blocked');
    assertPiece(play(start('b .', { piece: pieceOf('rr', 1, 2) }), turn(1)).state, 'r r', 1, 1);
    assertPiece(play(start('.b .', { piece: pieceOf('rr', 1, 2) }), turn(1)).state, 'r r', 0, 1);
  });

  it('slides until a wall or cloth is in the way', () => {
    assert.equal(refusal(start(''), slide(1)), 'blocked');
    const { state } = play(start('b', { piece: pieceOf('r', 2, 0) }), slide(-1));
    assertPiece(state, 'r', 1, 0);
    assert.equal(refusal(state, slide(-1)), 'blocked');
  });

  it('hangs in tool mode, where it cannot be steered', () => {
    const { state } = play(start(''), { type: 'mode', mode: 'tool' });
    assert.deepEqual(play(state, wait(1e9)), { state, events: [], points: 0 });
    for (const move of [drop, slide(-1), turn(1)]) assert.equal(refusal(state, move), 'tool-mode');
    assert.equal(refusal(state, { type: 'mode', mode: 'tool' }), 'same-mode');
  });
});

describe('marlin: falling', () => {
  const cases = {
    'a group hangs by any one square': ['rrr b', 'rrr b'],
    'a group falls rigid': ['rrr r.. . ..b', 'rrr r.b'],
    'groups that hook each other fall together': ['rrr. rbbb rrrb .bbb . .', 'rrr rbbb rrrb .bbb'],
    'a falling group passes its own color': ['.r . r b b', 'r b br'],
    'duals of one pair are a group, in either order': ['DE b', 'DE b'],
    'duals of other pairs are not, nor is a dual with its plain color': ['DF. rD. y', 'D rF yD'],
    'a rainbow stays, and holds up what is on it': ['r * . .', 'r * . .'],
    'a rainbow that touches nothing after the fall vanishes': ['*r . .', '.r'],
    'rainbows keep each other': ['** . .', '** . .'],
  };
  for (const [name, [before, after]] of Object.entries(cases)) {
    it(name, () => assert.equal(settled(before).picture, after));
  }

  it('a mixed piece joins what it touches, and the rest of it falls', () => {
    const { state, events } = play(start('r b', { piece: pieceOf('ry', 0, 9) }), drop);
    assert.equal(pictureOf(state.board), 'r r by');
    assert.deepEqual(ofType(events, 'fell')[0].squares, [{ x: 1, y: 2, color: 'yellow', rows: 2 }]);
  });
});

describe('marlin: clearing', () => {
  const cases = {
    'a group that is exactly a rectangle': ['rrr rrr', ['red 3x2 at 0,0'], ''],
    'not one with a square more, nor a line': ['r..b rr.b rr.b', [], 'r..b rr.b rr.b'],
    'a dual or a rainbow fills a gap': ['r* Er', ['red 2x2 at 0,0'], ''],
    'a group of duals may be cut': ['rD rDD', ['red 2x2 at 0,0'], '..D'],
    'a plain group beyond a rainbow is not cut': ['rr r*r', ['red 2x2 at 0,0'], '..r'],
    'never rainbows alone': ['** **', [], '** **'],
    'the largest first': ['rr* rr*', ['red 3x2 at 0,0'], ''],
    'then the lowest': ['.DD DDD DD', ['red 2x2 at 0,0'], '.DD ..D'],
    'then the leftmost': ['DD.bb DD.bb', ['red 2x2 at 0,0', 'blue 2x2 at 3,0'], ''],
    'then the widest': ['DD DDD DDD', ['red 3x2 at 0,0'], 'DD'],
    'then by color': ['EE EE', ['red 2x2 at 0,0'], ''],
    'two colors share squares if each has a plain one': ['rDb rDb', ['red 2x2 at 0,0', 'blue 2x2 at 1,0'], ''],
    'and not otherwise': ['rD rD', ['red 2x2 at 0,0'], ''],
    'what falls may clear in turn': ['b rr rrb bbb', ['red 2x2 at 0,1'], 'b.b bbb'],
  };
  for (const [name, [before, taken, after]] of Object.entries(cases)) {
    it(name, () => {
      const result = settled(before);
      assert.deepEqual([result.taken, result.picture], [taken, after]);
    });
  }

  const cascade = 'bb rr rr bb';
  it('counts each rectangle after the first as a combo, from level 2', () => {
    const { state, events, points } = settled(cascade);
    assert.deepEqual(
      ofType(events, 'cleared').map(({ round, combo }) => [round, combo]),
      [
        [0, 0],
        [1, 1],
      ],
    );
    assert.deepEqual([state.made, state.combos, points], [{ '2x2': 2 }, { '2x2': 1 }, 2 * (3 + 2)]);
    const gentle = settled(cascade, {}, { difficulty: 1 });
    assert.deepEqual([gentle.state.combos, gentle.points], [{}, 3 + 2]);
  });

  it('with flat scoring adds 10, 25 or 50 for the combos of a settling', () => {
    const pictures = ['rr rr', 'rrbb rrbb', 'rrbbrr rrbbrr', 'yy yy rrbbrr rrbbrr', 'yygg yygg rrbbrr rrbbrr'];
    const results = pictures.map((picture) => settled(picture, {}, { options: { scoring: 'flat' } }));
    assert.deepEqual(
      results.map(({ state }) => state.extra),
      [0, 10, 25, 50, 50],
    );
    assert.equal(results[1].points, 3 + 2 + 10);
  });

  it('counts a superblock as the largest ordered size, and returns its spare squares', () => {
    const setup = { quota: { '2x2': 1, '2x3': 1 }, supply: {}, next: pieceOf('gggg') };
    const stock = ({ state }, color) =>
      (state.supply[color] ?? 0) + (state.next ?? []).filter((s) => s.color.startsWith(color)).length;
    const plain = settled('rrrr rrrr rrrr', setup);
    assert.deepEqual(
      [plain.state.made, plain.state.extra, plain.points, stock(plain, 'red')],
      [{ '2x3': 1 }, 12, 18, 6],
    );
    assert.equal(stock(settled('rrrr r*rr rrrr', setup), 'red'), 5);
    assert.equal(stock(settled('rrrDb rrrDb', setup), 'red'), 0);
    assert.equal(settled('rrr rrr', setup).state.extra, 0);
  });
});

describe('marlin: tools', () => {
  const held = (picture, setup, settings) => settled(picture, setup, settings).state.tools.map(Boolean);
  const bench = (picture, tool, setup) => start(picture, { tools: [null, tool, null], mode: 'tool', ...setup });
  const use = (at, more) => ({ type: 'tool', slot: 1, at, ...more });
  const after = (picture, tool, move) => pictureOf(play(bench(picture, tool), move).state.board);

  it('are earned by every second rectangle, a large one or a combo, once each, while there is room', () => {
    assert.deepEqual(held('rr rr'), [false, false, false]);
    assert.deepEqual(held('rr rr', { made: { '2x3': 1 } }), [true, false, false]);
    assert.deepEqual(held('rrrr rrrr'), [false, false, false]);
    assert.deepEqual(held('rrr rrr rrr'), [true, false, false]);
    assert.deepEqual(held('rrr rrr rrr', { made: { '2x3': 1 }, tools: ['needle', null, null] }), [true, true, false]);
    assert.deepEqual(held('rrbb rrbb', { made: { '2x3': 1 } }), [true, true, false]);
    assert.deepEqual(held('rrbb rrbb', { made: { '2x3': 1 } }, { difficulty: 1 }), [true, false, false]);
    const tools = ['needle', 'hamper', 'rainbow'];
    assert.deepEqual(settled('rrr rrr rrr', { tools }).state.tools, tools);
  });

  it('scissors keep the largest rectangle, and return the rest', () => {
    const { state, events } = play(bench('rr rrr rrrr', 'scissors'), use([3, 0]));
    assert.deepEqual(
      ofType(events, 'cleared').map(({ width, height }) => [width, height]),
      [[3, 2]],
    );
    assert.deepEqual([state.supply.red, pictureOf(state.board), state.tools], [13, '', [null, null, null]]);
  });

  it('dyes color a whole group, and make duals plain', () => {
    assert.equal(after('rrb', 'dye:yellow', use([0, 0])), 'yyb');
    assert.equal(after('DEb', 'dye:red', use([1, 0])), 'rrb');
    assert.equal(after('rb rr', 'rainbow-dye', use([1, 1], { color: 'red' })), '');
  });

  it('a needle moves a square next to another of its color', () => {
    assert.equal(after('r rrr', 'needle', use([2, 0], { to: [1, 1] })), '');
    assert.equal(after('D.y.b', 'needle', use([0, 0], { to: [3, 0] })), '..yDb');
  });

  it('a hamper recycles for nothing', () => {
    const { state, points } = play(bench('* rD', 'hamper'), use());
    assert.deepEqual([state.supply, state.recycles, points, pictureOf(state.board)], [{ red: 12, blue: 10 }, 1, 0, '']);
  });

  it('a rainbow goes beside any square', () => {
    assert.equal(after('b y', 'rainbow', use([1, 1])), 'b* y');
    assert.equal(after('r rr', 'rainbow', use([1, 1])), '');
  });

  it('say why they cannot be used', () => {
    const piece = { piece: pieceOf('o', 1, 0) };
    for (const [code, picture, tool, move, setup] of [
      ['drop-mode', 'r', 'hamper', use(), { mode: 'drop' }],
      ['no-tool', 'r', null, use()],
      ['wrong-target', 'r', 'hamper', use([0, 0])],
      ['wrong-target', 'r', 'needle', use([0, 0])],
      ['wrong-target', 'r', 'rainbow-dye', use([0, 0])],
      ['empty-board', '', 'hamper', use()],
      ['no-cloth', 'r', 'scissors', use([1, 0])],
      ['no-rectangle', 'rb rr', 'scissors', use([0, 0])],
      ['not-plain', 'DD DD', 'scissors', use([0, 0])],
      ['same-color', 'r', 'dye:red', use([0, 0])],
      ['on-rainbow', 'r*', 'dye:red', use([1, 0])],
      ['on-rainbow', 'r*', 'needle', use([1, 0], { to: [0, 1] })],
      ['on-piece', 'r', 'rainbow', use([1, 0]), piece],
      ['on-piece', 'r.r', 'needle', use([0, 0], { to: [1, 0] }), piece],
      ['no-match', 'r.*', 'needle', use([0, 0], { to: [1, 0] })],
      ['not-empty', 'rbr', 'needle', use([0, 0], { to: [1, 0] })],
      ['not-empty', 'r', 'rainbow', use([0, 0])],
      ['no-neighbor', '', 'rainbow', use([2, 0]), piece],
    ]) {
      assert.equal(refusal(bench(picture, tool, setup), move), code, `${tool} on ${picture}`);
    }
    const early = start('r', { tools: [null, 'rainbow-dye', null], mode: 'tool' }, { difficulty: 2 });
    assert.equal(refusal(early, use([0, 0], { color: 'purple' })), 'no-color');
  });

  it('send the piece back to the top if the board settles into it', () => {
    const { state } = play(bench('bbb rr ry', 'dye:red', { piece: pieceOf('o o', 2, 0) }), use([1, 0]));
    assert.equal(pictureOf(state.board), 'bbb');
    assertPiece(state, 'o o', 3, 10);
  });

  it('are previewed just as they play, as is a drop', () => {
    const state = bench('bb rr ry bb', 'dye:red');
    assert.equal(previewTool(state, use([1, 1])).points, 10);
    assert.equal(play(state, use([1, 1])).points, 10);
    const { changes, points } = previewDrop(start('r rr'), pieceOf('r', 1, 9));
    assert.deepEqual([changes, points], [pieceOf('r', 1, 1), 3]);
  });
});

describe('marlin: recycling and the end', () => {
  const spent = { piece: null, next: null, supply: {} };

  it('a recycle returns the cloth, destroys rainbows, and leaves the pieces', () => {
    const from = start('* rEy');
    const { state, points } = play(from, recycle);
    assert.deepEqual([state.supply, state.recycles, points], [{ red: 11, blue: 11, yellow: 1 }, 0, -5]);
    assert.deepEqual([state.piece, state.next], [from.piece, from.next]);
    assert.equal(refusal(state, recycle), 'empty-board');
    assert.equal(refusal(play(state, drop).state, recycle), 'no-recycles');
    const gentle = play(start('r', { recycles: null }, { difficulty: 1 }), recycle);
    assert.deepEqual([gentle.points, gentle.state.recycles], [0, null]);
  });

  it('is forced for 10 points when a piece cannot enter', () => {
    for (const difficulty of [1, 4]) {
      const { state, events, points } = play(start(Array(12).fill('...r').join(' '), {}, { difficulty }), drop);
      assert.deepEqual([points, state.recycles, ofType(events, 'recycled')[0].by], [-10, 1, 'forced']);
      assertPiece(state, 'g', 3, 11);
    }
  });

  it('with no piece left offers a forced recycle, which deals again, or the finish', () => {
    const from = start('rrrrr', { ...spent, recycles: 0 });
    assert.deepEqual(marlin.moves(from), [{ type: 'mode', mode: 'tool' }, recycle, finish]);
    const { state, points } = play(from, recycle);
    assert.equal(points, -10);
    assert.equal(state.piece.length + state.next.length + state.supply.red, 5);
    assert.equal(refusal(state, finish), 'piece-left');
    assert.equal(play(from, finish).points, -10);
    assert.equal(play(start('rrrrr*', spent, { options: { scoring: 'flat' } }), finish).points, -25);
  });

  it('deals again when a tool returns cloth to an empty supply', () => {
    const from = start('rr rrrrrr', { ...spent, tools: ['scissors', null, null], mode: 'tool' });
    assert.ok(play(from, { type: 'tool', slot: 0, at: [0, 0] }).state.piece);
  });

  it('ends before a new piece when no color has four squares, a dual counting as its first', () => {
    const last = (picture) => play(start(picture, { supply: { red: 2 } }), drop);
    assert.deepEqual([last('rE*').state.over, last('rE*').points], [true, -2 * 6]);
    assert.equal(last('rD*').state.over, false);
  });

  it('goes on when the quota is filled', () => {
    assert.equal(settled('rr rr', { quota: { '2x2': 1 } }).state.over, false);
  });

  it('comes to rest when left alone, even with one color that keeps topping out', () => {
    const { state, events } = play(start('', { supply: { red: 60 } }), wait(2 ** 53 - 1));
    assert.equal(state.piece, null);
    assert.ok(ofType(events, 'recycled').length > 10);
  });
});

describe('marlin: the scorecard', () => {
  it('adds up the worked example', () => {
    const sizes = ['2x2', '2x3', '3x3', '2x4', '3x4', '4x4', '2x5', '3x5', '4x5', '5x5'];
    const bySize = (...counts) => Object.fromEntries(sizes.map((size, i) => [size, counts[i]]));
    const state = start('rrrrr', {
      piece: null,
      next: null,
      supply: { blue: 5 },
      quota: bySize(7, 5, 3, 2, 1, 1, 2, 2, 1, 1),
      made: bySize(9, 5, 2, 3, 1, 2, 1, 2, 1, 1),
      combos: { '2x2': 1 },
    });
    const lines = Object.fromEntries(scorecard(state).lines.map(({ size, points }) => [size, points]));
    assert.deepEqual(lines, bySize(18, 6, 0, 15, 12, 31, 0, 15, 20, 25));
    assert.deepEqual([state.score, play(state, finish).state.score], [142, 122]);
  });

  it('pays less for each rectangle over the order, down to nothing', () => {
    assert.deepEqual(
      [1, 2, 3, 4, 9].map((count) => start('', { made: { '2x2': count } }).score),
      [3, 5, 6, 6, 6],
    );
  });

  it('rates by the share of the quota, no size counting beyond its order', () => {
    const rate = (made, extra = -100) => marlin.rate(start('', { quota: { '2x2': 4 }, made, extra }));
    assert.deepEqual(
      [0, 1, 2, 3, 4].map((count) => rate({ '2x2': count, '3x3': 2 })),
      ['booched', 'poor', 'fine', 'fine', 'good'],
    );
    const [excellent, incredible] = MARKS.card[3].slice(3);
    assert.deepEqual(
      [excellent - 1, excellent, incredible - 1, incredible].map((score) => rate({ '2x2': 4 }, score - 4)),
      ['good', 'excellent', 'excellent', 'incredible'],
    );
    assert.equal(rate({ '2x2': 3 }, 9999), 'fine');
    assert.equal(marlin.rate(start('', { quota: { '2x2': 1, '4x4': 1 }, made: { '2x2': 9 } })), 'booched');
  });
});

describe('marlin: setup', () => {
  it('names what is wrong', () => {
    for (const [setup, message] of [
      [{ piece: pieceOf('r') }, /setup.piece must lie on empty/],
      [{ piece: pieceOf('r.r', 2, 5) }, /setup.piece must be different squares that touch/],
      [{ piece: [...pieceOf('r', 2, 5), ...pieceOf('r', 2, 5)] }, /setup.piece must be different/],
      [{ next: pieceOf('*') }, /setup.next must hold no rainbow/],
      [{ next: pieceOf('r', 1) }, /setup.next must have its lowest/],
      [{ next: [{ x: 0, y: 0, color: 'red/red' }] }, /setup.next\[0\].color/],
      [{ supply: { red: 1e6 } }, /setup.supply.red/],
      [{ quota: { '3x2': 1 } }, /setup.quota must not have "3x2"/],
      [{ tools: ['dye', null, null] }, /setup.tools\[0\]/],
    ]) {
      assert.throws(() => start('r', setup), { name: 'RangeError', message });
    }
  });

  it('takes a board that leaves the dealt piece no room', () => {
    const state = marlin.start({ seed: 'a', setup: { board: boardOf(Array(12).fill('rbrbrbrb').join(' ')) } });
    assert.equal(state.piece, null);
    assert.equal(play(state, wait(0)).points, -10);
  });
});
