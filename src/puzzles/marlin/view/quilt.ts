/** The quilt in the corner, to which each rectangle is sewn as it is made. */
import { cellsIn, sum, times } from '../../../core/index.js';
import { around, type Box, box, Brush, centerOf, fade, groundOf, inset, markOn, mix } from '../../../kit/index.js';
import { areaOf, progressOf, sidesOf, sizesIn } from '../rules/card.js';
import { colorsOf } from '../rules/levels.js';
import type { Color, MarlinState, Size } from '../rules/state.js';

export interface Patch {
  readonly size: Size;
  readonly color: Color;
}

/** A very long game's quilt shows its first so many rectangles. */
const MOST_PATCHES = 40;

/** For a game whose past is not known: the state has the sizes, and the level's colors take turns. */
export function patchesOf(state: MarlinState): Patch[] {
  const colors = colorsOf(state);
  const sizes = sizesIn(state.made).flatMap((size) => times(Math.min(state.made[size] ?? 0, MOST_PATCHES), () => size));
  return sizes.map((size, index) => ({ size, color: colors[index % colors.length] }));
}

/** Each patch in the first free place, in reading order. The quilt has as many rows as that takes. */
function pieced(patches: readonly Patch[], columns: number): Box[] {
  const places: Box[] = [];
  const isFree = ({ x, y, w, h }: Box): boolean =>
    x + w <= columns &&
    places.every((other) => x >= other.x + other.w || other.x >= x + w || y >= other.y + other.h || other.y >= y + h);
  for (const { size } of patches) {
    const [short, long] = sidesOf(size);
    let place: Box | undefined;
    for (let at = 0; !place; at++) {
      const corner = { x: at % columns, y: Math.floor(at / columns) };
      place = [
        { ...corner, w: long, h: short },
        { ...corner, w: short, h: long },
      ].find(isFree);
    }
    places.push(place);
  }
  return places;
}

export function drawQuilt(brush: Brush, area: Box, state: MarlinState, all: readonly Patch[]): void {
  const patches = all.slice(0, MOST_PATCHES);
  const { ordered } = progressOf(state);
  const paint = (): void => {
    const { accent, card } = brush.theme;
    const room = inset(area, Math.min(area.w * 0.1, 11));
    const squares = Math.max(ordered * 1.2, sum(patches.map(({ size }) => areaOf(size))));
    const columns = Math.max(6, Math.ceil(Math.sqrt((squares * room.w) / room.h)));
    const places = pieced(patches, columns);
    const rows = Math.max(Math.floor((columns * room.h) / room.w), ...places.map(({ y, h }) => y + h));
    const unit = Math.min(room.w / columns, room.h / rows);
    const quilt = around(centerOf(room), columns * unit, rows * unit);
    const binding = (room.x - area.x) * 0.7;
    brush.rect(inset(quilt, -binding), 4).raise(mix(groundOf(brush.theme), accent, 0.45), 2.5);
    brush.rect(inset(quilt, -binding / 2), 2).stroke('#ffffffc0', 1, [3, 3]);
    brush.rect(quilt).fill(card);
    for (const [x, y] of cellsIn(columns, rows)) {
      brush.icon('M0 12L12 0l12 12-12 12z', box(quilt.x + x * unit, quilt.y + y * unit, unit), fade(accent, 0.3), 1.5);
    }
    places.forEach(({ x, y, w, h }, index) => {
      const { color } = patches[index];
      const patch = box(quilt.x + x * unit, quilt.y + y * unit, w * unit, h * unit);
      const thread = markOn(brush.theme[color]);
      brush.rect(inset(patch, 0.4), 1.5).fill(brush.theme[color]);
      brush.rect(inset(patch, unit * 0.25)).stroke(fade(thread, 0.7), 0.8, [2, 2]);
      brush.mark(color, centerOf(patch), unit * 0.35, thread);
    });
  };
  brush.sprite('quilt', area, paint, JSON.stringify([ordered, patches]));
}
