import { around, box, centerOf, gridCell, inset, plays, shade, View } from 'shoal-puzzles/kit';
import type { Box, Brush, Gauge, TwinGroup } from 'shoal-puzzles/kit';
import type { ScoreEvent } from 'shoal-puzzles/rules';
import { CATCH, type Move, type State, worth } from './rules.js';

export class BoardView extends View<State, Move, ScoreEvent, Box[]> {
  protected arrange(width: number, height: number): Box[] {
    const net = inset(box(0, 0, width, height), 8);
    return [0, 1, 2, 3].map((fish) => inset(gridCell(net, 2, 2, fish), 8));
  }

  paint(brush: Brush): void {
    this.layout.forEach((place, fish) => {
      const { x, y } = centerOf(place);
      const r = (Math.min(place.w, place.h) * (this.state.net[fish] + 6)) / 46;
      const { blue, ink } = brush.theme;
      const tail = [-r / 2, r / 2].map((dy) => ({ x: x - r * 1.4, y: y + dy }));
      brush.card(place);
      brush.polygon([{ x, y }, ...tail]).fill(blue);
      brush.oval({ x, y }, r, r / 2).fill(brush.gradient(around({ x, y }, 0, r), blue, shade(blue, 0.7)));
      brush.oval({ x: x + r * 0.6, y: y - r * 0.08 }, r * 0.08).fill('#10202c');
      brush.text(`${this.state.net[fish]}`, { x: place.x + 22, y: place.y + 24 }, 24, ink);
    });
  }

  twins(): TwinGroup<Move>[] {
    const twins = this.layout.map((place, fish) => ({
      id: `fish-${fish}`,
      box: place,
      label: this.t('fish', { size: this.state.net[fish], signed: worth(this.state, fish) }),
      ...plays<Move>({ type: 'take', fish }),
    }));
    return [{ label: this.t('net'), twins }];
  }

  gauges(): Gauge[] {
    const { taken } = this.state;
    return [
      { label: this.t('taken'), value: this.t('out-of', { count: taken.length, total: CATCH }) },
      { label: this.t('last'), value: `${taken.at(-1) ?? '–'}` },
    ];
  }
}
