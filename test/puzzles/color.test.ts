/** A host's colors are understood in any notation, without reading a pixel: privacy modes add noise to those. */
import { expect } from '@open-wc/testing';
import { mix } from '../../src/kit/paint/color.js';

describe('a host’s color', () => {
  const { getImageData } = CanvasRenderingContext2D.prototype;
  before(() => {
    CanvasRenderingContext2D.prototype.getImageData = () => {
      throw new Error('A pixel was read.');
    };
  });
  after(() => {
    CanvasRenderingContext2D.prototype.getImageData = getImageData;
  });

  for (const color of ['oklch(0.62796 0.25768 29.234)', 'color(srgb 1 0 0)', 'hsl(0 100% 50%)', 'red', '#f00']) {
    it(`is read from ${color}`, () => {
      expect(mix(color, '#000000', 0)).to.equal('rgb(255,0,0)');
    });
  }
});
