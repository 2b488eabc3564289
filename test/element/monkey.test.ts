import { expect, nextFrame } from '@open-wc/testing';
import { inspect } from '../../src/entries/core.js';
import { PUZZLES } from '../../src/puzzles/all/list.js';
import { Random, seedState } from '../../src/core/random.js';
import '../../src/entries/index.js';
import { botPlays, find, findAll, FULL, mount } from '../support/browser.js';

const KEYS = [...'1234567zxctswrhp? ', 'Enter', 'Escape', 'Shift', 'ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];

/** Things that a visitor or a host might do at any moment. The events are made up, which is far faster than real input. */
function mischief(el, random) {
  const bubbles = true;
  const press = (selector) =>
    random.pick([null, ...findAll(el, selector).filter((each) => !each.closest('[inert]'))])?.click();
  const pointer = () => {
    const board = find(el, '[part=board]');
    const { x, y, width, height } = board.getBoundingClientRect();
    const [pointerType, button] = [random.pick(['mouse', 'touch']), random.pick([0, 0, 0, 1, 2])];
    let target;
    for (const phase of ['down', 'move', 'move', random.pick(['up', 'up', 'cancel'])]) {
      const [clientX, clientY] = [x + random.below(width + 20) - 10, y + random.below(height + 20) - 10];
      target ??= el.shadowRoot.elementFromPoint(clientX, clientY)?.closest('.twin') ?? board;
      target.dispatchEvent(new PointerEvent(`pointer${phase}`, { bubbles, pointerType, button, clientX, clientY }));
    }
  };
  const key = () => {
    const [target, init] = [el.shadowRoot.activeElement ?? find(el, '.frame'), { bubbles, key: random.pick(KEYS) }];
    for (const type of ['keydown', 'keyup']) target.dispatchEvent(new KeyboardEvent(type, init));
  };
  const common = [() => press('.twin'), () => press('.controls .button'), pointer, key];
  const rare = [
    () => press('.button:not([data-id=save-record], [data-id=share])'),
    () => press('.card .button[data-id=close], .replay .button, .lesson .button'),
    () => press('.card .button[data-id=close], [data-id=yes], [data-id=play-again], [data-id=resume]'),
    () => el[random.pick(['undo', 'redo', 'showHint', 'showHint'])](),
    () => find(el, '[part=replay], [part=lesson]') || el.state.over || botPlays(el, random.between(1, 6)),
    () => el.play({ type: 'wait', ms: random.below(20_000) }),
    () => (el.parentElement.style.width = `${random.between(280, 990)}px`),
    () => (el.style.height = random.pick(['', '', '340px', '60px'])),
  ];
  const rarest = [
    () => el.replay(el.record),
    () => el.load(el.record),
    () => el.parentElement.append(el),
    () => (el.difficulty = random.between(1, 4)),
    () => (el.untimed = !el.untimed),
    () => (el.chrome = random.pick(['none', null, null])),
    () => (el.timeLimit = random.pick([60, null, null])),
  ];
  random.pick([common, rare, rarest][random.weighted([70, 27, 3])])();
}

describe('any order of input', () => {
  for (const { name } of PUZZLES) {
    it(`never makes ${name} throw, or write a record that does not hold`, async () => {
      const errors = [];
      const note = (event) => errors.push((event.error ?? event.reason)?.stack ?? event.message);
      for (const type of ['error', 'unhandledrejection']) addEventListener(type, note);
      const el = await mount(name, { difficulty: 4, practice: '', picker: '' });
      botPlays(el, 2);
      const random = new Random(seedState(name));
      for (let step = 0; step < (FULL ? 1000 : 100); step++) {
        mischief(el, random);
        await el.updateComplete;
        if (step % 5 === 0) await nextFrame();
        if (step % 50 === 49) expect(inspect(el.record).state).to.deep.equal(el.state);
      }
      for (const type of ['error', 'unhandledrejection']) removeEventListener(type, note);
      expect([...new Set(errors)]).to.deep.equal([]);
    });
  }
});
