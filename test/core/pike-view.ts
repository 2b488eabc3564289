/** The least that puts Pike on a page. */
import { box, gridCell, plays, View } from '../../src/kit/index.js';
import { pike } from './pike.js';

export class PikeView extends View {
  arrange(width, height) {
    return box(0, 0, width, height);
  }

  paint(brush) {
    for (const twin of this.twins()[0].twins) brush.card(twin.box);
  }

  twins() {
    const twins = this.state.stones.map((size, index) => ({
      id: `stone-${index}`,
      box: gridCell(this.layout, 3, 3, index),
      label: this.t('stone', { size }),
      ...plays({ type: 'take', index }),
    }));
    return [{ label: this.t('name'), twins }];
  }
}

export const pikePuzzle = {
  rules: pike,
  messages: { name: 'Pike', prompt: 'Take a stone.', stone: 'Stone of {size}', 'reason-stone': 'Stones' },
  view: (stage) => new PikeView(stage),
};
