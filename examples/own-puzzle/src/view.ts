/**
 * The string in hand belongs to the view, and becomes a move only when it is tied. A drag threads the pearls that it
 * passes and ties them where it ends. A press on a pearl threads just that one, so keys and screen readers play too.
 */
import { around, box, burst, centerOf, easeIn, gridCell, HANDLED, play, reward, View } from 'shoal-puzzles/kit';
import type { Action, Box, Brush, Gauge, Point, Pointer, Reply, Tween, TwinGroup } from 'shoal-puzzles/kit';
import type { Hint } from 'shoal-puzzles/rules';
import { paintPearl, paintSea, paintThread, paintTray, PEARL_HUES } from './art.js';
import { columnOf, type Move, obstacle, type OysterEvent, PLACES, rowOf, SIDE, type State, worth } from './rules.js';

export interface Layout {
  readonly board: Box;
  readonly tray: Box;
  readonly places: readonly Box[];
}

const idOf = (place: number): string => `pearl-${place}`;

export class BoardView extends View<State, Move, OysterEvent, Layout> {
  #string: readonly number[] = [];
  /** Where the finger or the mouse is, during a drag. */
  #needle?: Point;
  #falling?: { readonly falls: readonly number[]; readonly tween: Tween };

  protected arrange(width: number, height: number): Layout {
    const board = box(0, 0, width, height);
    const tray = around(centerOf(board), Math.min(width, height, 560) * 0.87);
    return { board, tray, places: PLACES.map((place) => gridCell(tray, SIDE, SIDE, place)) };
  }

  pointer(pointer: Pointer): Reply<Move> {
    const { gesture, from } = pointer;
    if (gesture === 'drag' && from?.twin) return this.#drag(pointer, from.twin);
    if (!this.#needle) return undefined;
    // A drag that ends on its first pearl was a change of mind.
    if (gesture === 'drop' && this.#string.length > 1) return this.#tie();
    if (gesture === 'drop' || gesture === 'cancel') return this.#putBack();
    return undefined;
  }

  key(key: string): Reply<Move> {
    return key === 'Escape' && this.holding() ? this.#putBack() : undefined;
  }

  holding(): boolean {
    return this.#string.length > 0;
  }

  reset(): void {
    this.#putBack();
    this.#falling = undefined;
  }

  moved({ places }: Move, events: readonly OysterEvent[]): string {
    const { stage } = this;
    const points = places.map((place) => this.#centerOf(place));
    this.#putBack();
    for (const event of events) {
      if (event.type === 'score') {
        reward(stage, event.points, points[points.length - 1]);
      } else {
        this.#falling = { falls: event.falls, tween: stage.motion.start({ ms: 320, delay: 80 }) };
        for (const point of points) burst(stage, point, PEARL_HUES[event.color], 34);
      }
    }
    stage.sound(places.length > 4 ? 'great' : 'good');
    return this.#inWords(places);
  }

  paintStill(brush: Brush): void {
    paintSea(brush, this.layout.board);
    paintTray(brush, this.layout.tray, this.layout.places);
  }

  paint(brush: Brush): void {
    const { tray, places } = this.layout;
    const size = places[0].w;
    const hinted = this.stage.hint?.moves[0].places ?? [];
    const thread = this.#string.map((place) => this.#centerOf(place));
    const left = 1 - easeIn(this.#falling?.tween.t ?? 1);
    paintThread(
      brush,
      hinted.map((place) => this.#centerOf(place)),
      size * 0.06,
      [1, size * 0.1],
    );
    paintThread(brush, this.#needle ? [...thread, this.#needle] : thread, size * 0.08);
    for (const point of thread) brush.oval(point, size * 0.43).fill(brush.theme.highlight);
    brush.layer(1, () => {
      brush.clip(tray);
      this.state.bed.forEach((color, place) => {
        const { x, y } = this.#centerOf(place);
        const above = (this.#falling?.falls[place] ?? 0) * size * left;
        paintPearl(brush, { x, y: y - above }, size * 0.37, color);
      });
    });
    if (thread.length < 2) return;
    const { x, y } = thread[thread.length - 1];
    brush.badge(this.t('signed', { signed: worth(thread.length) }), { x, y: y - size * 0.75 }, this.layout.board);
  }

  twins(): TwinGroup<Move>[] {
    const twins = this.state.bed.map((color, place) => ({
      id: idOf(place),
      box: this.layout.places[place],
      label: this.t('pearl', {
        color: this.stage.hueName(PEARL_HUES[color]),
        column: columnOf(place) + 1,
        row: rowOf(place) + 1,
      }),
      part: 'pearl',
      pressed: this.#string.includes(place),
      drag: true,
      press: () => this.#press(place),
    }));
    return [{ label: this.t('bed'), twins }];
  }

  actions(): Action<Move>[] {
    const disabled = !this.holding();
    return [
      { id: 'put-back', label: this.t('put-back'), disabled, press: () => this.#putBack() },
      { id: 'tie', label: this.t('tie'), primary: true, disabled, press: () => this.#tie() },
    ];
  }

  gauges(): Gauge[] {
    const { made, options, goal } = this.state;
    if (goal?.moves) return [];
    const value = this.t('out-of', { count: made, total: options.strings });
    return [{ label: this.t('strings'), value, fill: made / options.strings }];
  }

  prompt(): string {
    return this.t(this.holding() && !this.#needle ? 'prompt-tie' : 'prompt');
  }

  preview(): string {
    return this.holding() ? this.#inWords(this.#string) : '';
  }

  /** The next pearl of the hint, and then the button that ties them. */
  targets(): string[] {
    const hinted = this.stage.hint?.moves[0].places;
    if (!hinted) return [];
    const isFollowed = this.#string.every((place, index) => place === hinted[index]);
    if (!isFollowed) return ['put-back'];
    return this.#string.length === hinted.length ? ['tie'] : [idOf(hinted[this.#string.length])];
  }

  explain({ moves }: Hint<State, Move>): string {
    return this.#inWords(moves[0].places);
  }

  #centerOf(place: number): Point {
    return centerOf(this.layout.places[place]);
  }

  #inWords({ length }: readonly number[]): string {
    return this.t('string', { count: length, signed: worth(length) });
  }

  #drag(pointer: Pointer, first: string): Reply<Move> {
    if (!this.#needle) this.#string = PLACES.filter((place) => idOf(place) === first);
    this.#needle = pointer;
    const place = PLACES.find((each) => idOf(each) === pointer.under);
    if (place === undefined) return HANDLED;
    // Going back to the pearl before takes the last one off.
    if (place === this.#string.at(-2)) this.#string = this.#string.slice(0, -1);
    else if (!obstacle(this.state.bed, this.#string, place)) this.#thread(place);
    return HANDLED;
  }

  /** A press on a pearl that is on the string takes it off, with those after it. */
  #press(place: number): Reply<Move> {
    const refusal = obstacle(this.state.bed, this.#string, place);
    if (this.#string.includes(place)) this.#string = this.#string.slice(0, this.#string.indexOf(place));
    else if (refusal) return { refuse: this.t(refusal) };
    else this.#thread(place);
    return HANDLED;
  }

  #thread(place: number): void {
    this.#string = [...this.#string, place];
    this.stage.sound('pick', this.#string.length);
  }

  #tie(): Reply<Move> {
    const places = this.#string;
    this.#putBack();
    return places.length ? play({ type: 'string', places }) : { refuse: this.t('no-string') };
  }

  #putBack(): Reply<Move> {
    this.#string = [];
    this.#needle = undefined;
    return HANDLED;
  }
}
