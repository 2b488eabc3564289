import { box, centerOf, definePuzzle, gridCell, plays, View } from 'shoal-puzzles/kit';
import { times } from 'shoal-puzzles/rules';
import { rules } from './rules.js';

class StonesView extends View {
  arrange(width, height) {
    return { places: times(6, (index) => gridCell(box(0, 0, width, height), 6, 1, index)) };
  }

  paint(brush) {
    this.state.stones.forEach((stone, index) =>
      brush.text(String(stone), centerOf(this.layout.places[index]), 30, brush.theme.ink),
    );
  }

  twins() {
    const twin = (end, index) => ({
      id: end,
      label: end,
      box: this.layout.places[index],
      ...plays({ type: 'take', end }),
    });
    return [{ label: 'Stones', twins: [twin('left', 0), twin('right', Math.max(0, this.state.stones.length - 1))] }];
  }
}

definePuzzle({
  rules,
  messages: { name: 'Stones', prompt: 'Take a stone from either end.', 'reason-stone': 'Stones' },
  view: (stage) => new StonesView(stage),
});
