/** The quilt in the corner. It has a place for each rectangle of the order, which is sewn in when that has been made. */
import { best, cellsIn, times } from '../../../core/index.js';
import {
  around,
  type Box,
  box,
  Brush,
  centerOf,
  fade,
  groundOf,
  inset,
  markOn,
  mix,
  overlaps,
  shade,
  union,
} from '../../../kit/index.js';
import { sidesOf, sizesIn } from '../rules/card.js';
import type { Counts, Size } from '../rules/state.js';

interface Patch {
  readonly size: Size;
  readonly sewn: boolean;
}

/** A very large order's quilt shows so many rectangles of each size. */
const MOST_OF_A_SIZE = 12;
const PRINT = 'M12 2l10 10-10 10L2 12z';

/** The largest come first, since they are the hardest to fit. */
const patchesOf = (quota: Counts, made: Counts): Patch[] =>
  sizesIn(quota)
    .reverse()
    .flatMap((size) =>
      times(Math.min(quota[size] ?? 0, MOST_OF_A_SIZE), (index) => ({ size, sewn: index < (made[size] ?? 0) })),
    );

/** Each patch in the first free place, in reading order. The quilt has as many rows as that takes. */
function pieced(patches: readonly Patch[], columns: number): Box[] {
  const places: Box[] = [];
  const isFree = (place: Box): boolean =>
    place.x + place.w <= columns && !places.some((other) => overlaps(place, other));
  for (const { size } of patches) {
    const [short, long] = sidesOf(size);
    let place: Box | undefined;
    for (let at = 0; !place; at++) {
      const x = at % columns;
      const y = Math.floor(at / columns);
      place = [box(x, y, long, short), box(x, y, short, long)].find(isFree);
    }
    places.push(place);
  }
  return places;
}

function paintPatch(brush: Brush, area: Box, unit: number, color?: string): void {
  if (!color) return void brush.rect(inset(area, 1), 1).stroke(brush.theme.accent, 1, [2, 2]);
  brush.rect(inset(area, 0.4), 1.5).fill(color);
  brush.rect(inset(area, unit * 0.22)).stroke(fade(markOn(color), 0.7), 0.8, [2, 2]);
  brush.icon(PRINT, around(centerOf(area), unit), markOn(color), 3);
}

function paintQuilt(brush: Brush, area: Box, patches: readonly Patch[]): void {
  const { accent, card, highlight, blue, red, green } = brush.theme;
  const prints = [highlight, ...[red, blue, green].map((dye) => shade(dye, 0.25))];
  const room = inset(area, Math.min(area.w * 0.1, 11));
  const narrowest = Math.max(...patches.map(({ size }) => sidesOf(size)[0]));
  const unitOf = (places: Box[]): number => Math.min(room.w / places.reduce(union).w, room.h / places.reduce(union).h);
  const piecings = times(8, (more) => pieced(patches, narrowest + more));
  const places = best(piecings, unitOf) ?? piecings[0];
  const whole = places.reduce(union);
  const unit = unitOf(places);
  const quilt = around(centerOf(room), whole.w * unit, whole.h * unit);
  const binding = (room.x - area.x) * 0.7;
  brush.rect(inset(quilt, -binding), 4).raise(mix(groundOf(brush.theme), accent, 0.45), 2.5);
  brush.rect(inset(quilt, -binding / 2), 2).stroke('#ffffffc0', 1, [3, 3]);
  brush.rect(quilt).fill(card);
  for (const [x, y] of cellsIn(whole.w, whole.h)) {
    brush.icon(PRINT, box(quilt.x + x * unit, quilt.y + y * unit, unit), fade(accent, 0.3), 1.2);
  }
  places.forEach(({ x, y, w, h }, index) => {
    const patch = box(quilt.x + x * unit, quilt.y + y * unit, w * unit, h * unit);
    paintPatch(brush, patch, unit, patches[index].sewn ? prints[index % prints.length] : undefined);
  });
}

/** `made` leaves out the rectangles that are still on their way. */
export function drawQuilt(brush: Brush, area: Box, quota: Counts, made: Counts): void {
  const patches = patchesOf(quota, made);
  if (patches.length) brush.sprite('quilt', area, () => paintQuilt(brush, area, patches), JSON.stringify(patches));
}
