import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import '../../src/puzzles/marlin/index.js';
import { atRest, byId, chord, click, drag, find, findAll, focusedId, heard, hover } from '../support/browser.js';
import { inChromium, keys, mount, picture, placeOf, press, reach, settled, spoken } from '../support/browser.js';
import { doublePress, tap, textOf, unhurried, withOtherButtons } from '../support/browser.js';
import { fakeClock } from '../support/fake-clock.js';
import { boardOf, pictureOf, pieceOf } from '../support/marlin.js';
import { describePuzzle } from '../support/puzzle-contract.js';

const STEER = {
  slide: { '-1': ['left', 'ArrowLeft'], 1: ['right', 'ArrowRight'] },
  turn: { '-1': ['turn-back', 'ArrowDown'], 1: ['turn', 'ArrowUp'] },
};

async function useTool(el, device, { slot, at, to, color }, { tools }) {
  const pick = () => (device === 'keys' ? keys(el, 'zxc'[slot]) : press(el, device, `slot-${slot}`));
  await unhurried();
  await pick();
  while (color && !findAll(el, '[aria-live] p').at(-1).textContent.includes(`dye ${color}.`)) await pick();
  for (const cell of [at ?? [0, 0], to].filter(Boolean)) {
    await press(el, device, `square-${cell.join('-')}`);
    if (device === 'touch' && (tools[slot] !== 'needle' || cell === to)) await tap(el, 'use');
  }
}

async function perform(el, device, moves, from) {
  const hit = (id, key) => (device === 'keys' ? keys(el, key) : press(el, device, id));
  if (device === 'keys' && !/table|square/.test(focusedId(el)))
    await reach(el, find(el, '[role=application] [tabindex="0"]').dataset.twin);
  for (const move of moves) {
    if (move.type in STEER) await hit(...STEER[move.type][move.by]);
    else if (move.type === 'tool') await useTool(el, device, move, from);
    else if (move.type === 'finish' && from.mode === 'tool') await keys(el, 'f');
    else if (move.type === 'mode' && device !== 'keys' && find(el, '[data-id=back]')) await press(el, device, 'back');
    else await hit(move.type, { drop: 'Space', mode: 't', recycle: 'e', finish: 'f' }[move.type]);
    if (find(el, '[part=question]')) await press(el, device, 'yes');
  }
}

describePuzzle('marlin', {
  perform,
  short: { difficulty: 2, setup: { supply: { red: 9, blue: 7 }, tools: ['needle', 'rainbow-dye', null] } },
});

describe('<puzzle-marlin>', () => {
  const open = (board, setup, attributes = { untimed: '' }) =>
    mount('marlin', {
      difficulty: 2,
      ...attributes,
      setup: {
        board: boardOf(board),
        piece: pieceOf('rr', 3, 11),
        next: pieceOf('b'),
        quota: { '2x2': 1, '3x3': 1 },
        ...setup,
      },
    });
  const status = (el) => textOf(el, '[part=status]');
  const made = (el) => el.record.moves.filter(({ type }) => type !== 'wait').map(({ type, by }) => type + (by ?? ''));
  const left = (el) => Math.min(...el.state.piece.map(({ x }) => x));

  /** The color on the canvas at a place on the table, in squares from its bottom left corner. */
  function colorAt(el, x, y) {
    const canvas = find(el, 'canvas');
    const [all, bed] = [canvas, byId(el, 'table')].map((each) => each.getBoundingClientRect());
    const [cell, ratio] = [bed.width / 8, canvas.width / all.width];
    const place = [bed.left + x * cell - all.left, bed.bottom - y * cell - all.top].map((value) => value * ratio);
    return [...canvas.getContext('2d').getImageData(...place, 1, 1).data];
  }

  it('shows a slide in the next frame, with a ghost, and lights the rectangle that it would complete', async () => {
    const el = await open('..rr');
    const opacity = (x, y) => colorAt(el, x, y)[3];
    expect([opacity(2.3, 11.3), opacity(2.3, 1.3), status(el)]).to.deep.equal([0, 0, '']);
    await reach(el, 'table');
    await keys(el, 'ArrowLeft');
    await settled(el);
    expect(opacity(2.3, 11.3)).to.equal(255);
    expect(opacity(2.3, 1.3)).to.be.within(60, 160);
    expect(colorAt(el, 2, 0.5)[1]).to.be.above(170);
    expect(status(el)).to.equal('Makes 2×2 for the order: +4.');
  });

  let clock;
  afterEach(() => (clock = clock?.restore()));

  it('repeats a held arrow as far as the wall, but never a drop', async () => {
    const el = await open('');
    await reach(el, 'table');
    clock = fakeClock();
    await sendKeys({ down: 'ArrowLeft' });
    clock.tick(500);
    await sendKeys({ up: 'ArrowLeft' });
    await settled(el);
    expect(status(el)).to.equal('There is no room for that.');
    await sendKeys({ down: 'Space' });
    clock.tick(300);
    await sendKeys({ up: 'Space' });
    expect(made(el)).to.deep.equal(['slide-1', 'slide-1', 'slide-1', 'drop']);
  });

  withOtherButtons(
    'previews under a passing mouse without a move, turns on the right button, and drops on a click',
    async () => {
      const el = await open('rr');
      await hover(el, 'column-0');
      expect([status(el), made(el)]).to.deep.equal(['Makes 2×2 for the order: +4.', []]);
      await click(el, 'column-6', 'right');
      await click(el, 'column-6');
      expect(pictureOf(el.state.board)).to.equal('......r rr....r');
    },
  );

  it('starts its clock with the first move, follows the mouse, and stops for the tools', async () => {
    const el = await open('', { tools: ['needle', null, null] }, { difficulty: 4 });
    clock = fakeClock();
    clock.tick(5000);
    expect(el.record.moves).to.be.empty;
    await press(el, 'mouse', 'left');
    await hover(el, 'column-7');
    expect(left(el)).to.equal(6);
    clock.tick(1500);
    expect(el.state.piece[0].y).to.be.below(11);
    await click(el, 'column-7');
    expect([pictureOf(el.state.board), left(el)]).to.deep.equal(['......rr', 7]);
    await click(el, 'mode');
    const { state } = el;
    clock.tick(5000);
    expect([el.state, find(el, '.sheet')]).to.deep.equal([state, null]);
  });

  inChromium('slides on a drag and turns on a tap; an upright swipe or a canceled touch does nothing', async () => {
    const el = await open('');
    const [x, y] = placeOf(el, 'column-3');
    await drag(el, 'touch', [x, y - 60], [x, y + 90]);
    await drag(el, 'touch', [x, y], [x + 2, y], 'cancel');
    expect(made(el)).to.be.empty;
    await drag(el, 'touch', 'column-1', 'column-3');
    await tap(el, 'column-0');
    expect(made(el)).to.deep.equal(['slide1', 'slide1', 'turn1']);
  });

  inChromium('drops on a swipe down while the clock runs', async () => {
    const el = await open('', {}, {});
    const [x, y] = placeOf(el, 'column-3');
    await press(el, 'touch', 'right');
    await drag(el, 'touch', [x, y - 60], [x, y + 90]);
    expect(made(el)).to.deep.equal(['slide1', 'drop']);
  });

  it('changes mode on T or a lone Shift, and not on Shift+Tab', async () => {
    const el = await open('r');
    await reach(el, 'table');
    await keys(el, 'Shift');
    expect([el.state.mode, focusedId(el)]).to.deep.equal(['tool', 'square-0-0']);
    await keys(el, 't');
    expect([el.state.mode, focusedId(el)]).to.deep.equal(['drop', 'table']);
    await chord(el, 'Shift', 'Tab');
    expect(el.state.mode).to.equal('drop');
  });

  it('shows what a tool would do, or why it cannot, before it is used', async () => {
    const el = await open('rr rrrb', { tools: [null, 'scissors', null] });
    await click(el, 'slot-1');
    await hover(el, 'square-3-0');
    expect(status(el)).to.equal('That group holds no 2×2 to keep.');
    const before = picture(el);
    await hover(el, 'square-0-0');
    expect(status(el)).to.equal('Trims 1 square. Makes 2×2 for the order: +4.');
    expect(picture(el)).to.not.equal(before);
    await click(el, 'square-0-0');
    expect([pictureOf(el.state.board), el.score]).to.deep.equal(['...b', 4]);
  });

  for (const [device, test] of [
    ['mouse', it],
    ['touch', inChromium],
    ['keys', it],
  ]) {
    test(`uses every tool by ${device}`, async () => {
      const uses = {
        'rainbow-dye': { at: [0, 0], color: 'yellow' },
        needle: { at: [2, 0], to: [1, 1] },
        hamper: {},
        'dye:green': { at: [4, 1] },
        scissors: { at: [4, 0] },
        rainbow: { at: [1, 1] },
      };
      for (const tools of [Object.keys(uses).slice(0, 3), Object.keys(uses).slice(3)]) {
        const el = await open('r...bb rrr.bbb', { tools, mode: 'tool' });
        for (const slot of [0, 1, 2]) {
          const move = { type: 'tool', slot, ...uses[tools[slot]] };
          await perform(el, device, [move], el.state);
          expect(el.record.moves.at(-1)).to.deep.equal(move);
        }
        el.remove();
      }
    }).timeout(30_000);
  }

  inChromium('lets a first tap aim and a second use, and on small squares only aim', async () => {
    for (const [height, left] of [
      ['', null],
      ['420px', 'dye:red'],
    ]) {
      const el = await open('b', { tools: ['dye:red', null, null], mode: 'tool' });
      el.style.height = height;
      await settled(el);
      await settled(el);
      await tap(el, 'square-0-0');
      expect([status(el), made(el)]).to.deep.equal(['Dyes 1 square red.', []]);
      await tap(el, 'square-0-0');
      expect(el.state.tools[0]).to.equal(left);
      el.remove();
    }
  });

  it('tells a screen reader the piece, where it lands, and any column', async () => {
    const el = await open('...D ...b');
    await reach(el, 'table');
    for (const [key, words] of [
      [
        'i',
        'The piece: 2 squares, red, 2 wide and 1 high. It is now red in row 12, columns 4, 5. Next: 1 square, blue.',
      ],
      ['l', 'Lands as red in row 3, columns 4, 5.'],
      ['4', 'Column 4, from the bottom: blue, red or blue.'],
      ['o', 'Order: 2×2, made 0 of 1, pays +4; 3×3, made 0 of 1, pays +9.'],
      ['ArrowRight', 'Lands as red in row 1, columns 5, 6.'],
    ]) {
      await keys(el, key);
      expect(spoken(el).slice(-words.length)).to.equal(words);
    }
  });

  it('asks before a recycle that costs points', async () => {
    const el = await open('r');
    await click(el, 'recycle');
    expect([textOf(el, '[part=question]').includes('−5'), made(el)]).to.deep.equal([true, []]);
    await click(el, 'yes');
    expect([el.score, pictureOf(el.state.board)]).to.deep.equal([-5, '']);
  });

  it('warns of a drop that would force a recycle, and asks first', async () => {
    const el = await open(
      Array(11)
        .fill(0)
        .map((_, row) => (row % 2 ? '...g' : '...y'))
        .join(' '),
    );
    expect(status(el)).to.contain('no room').and.contain('−10');
    await click(el, 'drop');
    expect([textOf(el, '[part=question]').includes('−10'), made(el)]).to.deep.equal([true, []]);
    await click(el, 'yes');
    expect([el.score, pictureOf(el.state.board)]).to.deep.equal([-10, '']);
  });

  it('brings in the next piece without a clock, when a setup has blocked its way', async () => {
    const el = await open(
      Array(12)
        .fill(0)
        .map((_, row) => (row % 2 ? '...g' : '...y'))
        .join(' '),
      { piece: null },
    );
    expect(textOf(el, '[part=advice]')).to.contain('blocks the next piece');
    await click(el, 'enter');
    expect([el.score, el.state.piece.length]).to.deep.equal([-10, 1]);
  });

  it('says before Finish that a recycle could save the leftovers', async () => {
    const el = await open('rrrrr', { piece: null, next: null, supply: {} });
    await click(el, 'finish');
    expect(textOf(el, '[part=question]')).to.contain('5 squares over: −10').and.contain('A recycle (−5)');
  });

  it('shows as much cloth in the header as on the bolts, and no empty tool slots', async () => {
    const el = await open('rrb', { supply: { red: 5, blue: 7 }, tools: [null, 'needle', null] });
    expect([textOf(el, '.gauge'), findAll(el, '[part=tool]').length]).to.deep.equal(['Cloth 12', 1]);
  });

  inChromium('aims by a tap on the ruler', async () => {
    const el = await open('');
    const { left: x, bottom, width } = byId(el, 'column-6').getBoundingClientRect();
    await tap(el, [x + width, bottom + 10]);
    expect([left(el), made(el)]).to.deep.equal([6, ['slide1', 'slide1', 'slide1']]);
  });

  inChromium('teaches its first drop in two taps: the ringed stretch of the ruler, and Drop', async () => {
    const el = await mount('marlin', { tutorial: '' });
    for (const id of ['ruler', 'drop']) {
      expect(findAll(el, '.target')).to.have.ordered.members([byId(el, id)]);
      await tap(el, id);
    }
    expect(find(el, '[part~=lesson]').textContent).to.contain('leaves the table');
  });

  it('spends one tool on a double click', async () => {
    const el = await open('b.b', { tools: ['dye:red', 'dye:green', null], mode: 'tool' });
    await doublePress(el, 'mouse', 'square-0-0');
    expect(el.state.tools).to.deep.equal([null, 'dye:green', null]);
  });

  it('undoes a placed piece with its slides', async () => {
    const el = await open('', {}, { untimed: '', practice: '' });
    const { state } = el;
    await click(el, 'column-0');
    await click(el, 'undo');
    expect(el.state).to.equal(state);
  });

  it('comes to the same picture by its animation as by none', async () => {
    const el = await open('...bb ...yy ...yy ...bb', { piece: pieceOf('r', 0, 11) });
    el.animationSpeed = 4;
    el.play({ type: 'drop' });
    expect(el.state.combos).to.deep.equal({ '2x2': 1 });
    await settled(el);
    await atRest(el);
    const played = picture(el);
    el.load(el.record);
    await settled(el);
    await atRest(el);
    expect(picture(el) === played).to.equal(true);
  });

  it('ends on the scorecard, line by line, under either scoring', async () => {
    const setup = {
      piece: null,
      next: null,
      supply: {},
      made: { '2x2': 2, '2x3': 1 },
      combos: { '2x2': 1 },
      extra: -5,
    };
    for (const [scoring, line, leftovers] of [
      ['card', '+14', '−10'],
      [' FLAT', '+7', '−25'],
    ]) {
      const el = await open('rrrrr', setup, { scoring });
      await click(el, 'finish');
      await click(el, 'yes');
      expect(
        findAll(el, '[part=end] dl div').map(
          ({ children: [name, points] }) => `${name.textContent}: ${points.textContent}`,
        ),
      ).to.deep.equal([
        `2×2, made 1 and 1 extra, 1 combo: ${line}`,
        '2×3, made 1, not ordered: +5',
        '3×3, made 0 of 1: 0',
        'Bonuses and recycles: −5',
        `5 squares left over: ${leftovers}`,
      ]);
      expect([el.scoring, heard(el, 'puzzle-end').length]).to.deep.equal([scoring.trim().toLowerCase(), 1]);
      expect(textOf(el, '[part=end]')).to.contain('30% of the order was made.');
      el.remove();
    }
  });
});
