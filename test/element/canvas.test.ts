import { expect, nextFrame } from '@open-wc/testing';
import { PUZZLES } from '../../src/puzzles/all/list.js';
import '../../src/entries/index.js';
import { botPlays, find, heard, mount, settled } from '../support/browser.js';
import { fakeClock } from '../support/fake-clock.js';

/** The board at a third of its size, as art that is drawn afresh may land a fraction of a pixel from where it was. */
function pixels(el) {
  const canvas = find(el, 'canvas');
  const [width, height] = [canvas.width, canvas.height].map((size) => Math.round(size / 3));
  const small = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  // The color of a pixel that is all but clear is mostly rounding error, so the picture is compared as it looks on gray.
  small.fillStyle = 'gray';
  small.fillRect(0, 0, width, height);
  small.imageSmoothingQuality = 'high';
  small.drawImage(canvas, 0, 0, width, height);
  return small.getImageData(0, 0, width, height).data;
}

/** An edge that a clip cuts through may be smoothed a little differently, so only plain differences count. */
const differences = (a, b) => a.filter((value, i) => Math.abs(value - b[i]) > 64).length;

/** A change of theme leaves no pixel as it was, so the way back has to paint the whole board. */
async function paintWhole(el) {
  for (const theme of ['dark', 'light']) {
    el.theme = theme;
    await settled(el);
    await nextFrame();
  }
}

describe('painting only what moves', () => {
  let clock;
  afterEach(() => clock?.restore());

  for (const { name } of PUZZLES) {
    it(`shows ${name} as a whole paint would, while a score plays out`, async () => {
      const el = await mount(name, { untimed: '', theme: 'light' });
      const before = pixels(el);
      clock = fakeClock();
      while (!heard(el, 'puzzle-score').length && !el.state.over) botPlays(el, 1);
      await settled(el);
      for (let checks = 0; checks < 3; checks++) {
        for (let frames = 0; frames < 4; frames++) {
          clock.tick(90);
          await nextFrame();
        }
        await nextFrame();
        const partial = pixels(el);
        await paintWhole(el);
        expect(differences(partial, before)).to.be.above(12);
        expect(differences(partial, pixels(el))).to.equal(0);
      }
    });
  }
});
