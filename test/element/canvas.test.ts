import { expect, nextFrame } from '@open-wc/testing';
import { PUZZLES } from '../../src/core/puzzles.js';
import { floatPoints } from '../../src/element/board/effects.js';
import { shop } from '../../src/element/settings-element.js';
import '../../src/index.js';
import { find, mount, settled } from '../support/browser.js';
import { fakeClock } from '../support/fake-clock.js';

function pixels(el) {
  const canvas = find(el, 'canvas');
  return canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;
}

/** An edge that a clip cuts through may be smoothed a little differently, so only plain differences count. */
const differences = (a, b) => a.filter((value, i) => Math.abs(value - b[i]) > 64).length;

describe('painting only where points float', () => {
  let clock;
  afterEach(() => clock?.restore());

  for (const { name } of PUZZLES) {
    it(`shows ${name} as a whole paint would`, async () => {
      const el = await mount(name, { untimed: '' });
      const stage = el[shop];
      clock = fakeClock();
      floatPoints(stage, 120, { x: 150, y: 200 });
      const before = pixels(el);
      el.requestUpdate();
      await settled(el);
      for (let frames = 0; frames < 8; frames++) {
        clock.tick(60);
        await nextFrame();
      }
      await nextFrame();
      const partial = pixels(el);
      expect(stage.motion.changing.h).to.be.below(stage.motion.height / 4);
      el.requestUpdate();
      await settled(el);
      await nextFrame();
      expect(partial.some((value, i) => value !== before[i])).to.equal(true);
      expect(differences(partial, pixels(el))).to.equal(0);
    });
  }
});
