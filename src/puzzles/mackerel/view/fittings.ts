/** The parts of the loom that follow the game: the reed over the cloth, the roll of cut cloth, and the dish of beads. */
import { isClosed, range } from '../../../core/index.js';
import { around, type Box, box, Brush, centerOf, inset, inUnits, paintPath, shade, union } from '../../../kit/index.js';
import { levelOf, LOOM_ROWS } from '../rules/levels.js';
import type { MackerelState } from '../rules/state.js';
import { WARP } from './art.js';
import { type Layout, rowsBox } from './layout.js';

/** How many rows the reed keeps clear above the cloth, for the next spool. */
const SHED = 4;

/** The reed, with the shuttle on it. It rises ahead of the cloth, which is `rows` high, as far as the top beam. */
export function paintReed(brush: Brush, layout: Layout, rows: number): void {
  const { loom, beam, rowHeight, widest } = layout;
  const { wood, highlight } = brush.theme;
  const { y } = rowsBox(layout, widest, Math.min(rows + SHED, LOOM_ROWS - 1.2));
  const reed = box(loom.x + beam * 0.6, y - rowHeight * 0.2, loom.w - beam * 1.2, rowHeight * 1.2);
  const rail = reed.h * 0.28;
  brush.sprite('reed', inset(reed, -6, -reed.h * 0.6), () => {
    brush.line();
    for (let x = reed.x + beam; x < reed.x + reed.w - beam; x += 4) brush.g.rect(x, reed.y, 1.4, reed.h);
    brush.fill(shade(highlight, -0.15));
    for (const top of [reed.y, reed.y + reed.h - rail]) brush.wood({ ...reed, y: top, h: rail }, rail / 2);
    const shuttle = around({ x: reed.x + reed.w * 0.62, y: reed.y - reed.h * 0.2 }, reed.h * 3);
    inUnits(brush, shuttle, () => {
      paintPath(brush, 'M0 12q4-2.2 12-2.2T24 12q-4 2.2-12 2.2T0 12z', shade(wood, -0.3), shade(wood, -0.7), 0.25);
      brush.rect(box(6, 10.7, 12, 2.4), 1.2).fill(shade(wood, -0.7));
      brush.rect(box(7.5, 11, 9, 1.8), 0.9).fill(WARP);
    });
  });
}

/** Each of the `rows` that were cut is a stripe on the top beam, in the level's dyes. The roll thickens as it grows. */
export function paintRoll(brush: Brush, { roll }: Layout, state: MackerelState, rows: number): void {
  if (rows < 1) return;
  const { colors, target } = levelOf(state);
  const total = isClosed(state) ? LOOM_ROWS : target;
  const wound = range(rows).map((row) => colors[(row >> 1) % colors.length]);
  const stripe = roll.w / Math.max(total, wound.length);
  const { y, h } = inset(roll, 0, roll.h * 0.14 * Math.max(0, 1 - wound.length / total));
  const cloth = box(roll.x, y, stripe * wound.length, h);
  const paint = (): void => {
    brush.rect(cloth, 4).raise(WARP, 3).g.clip();
    wound.forEach((color, row) => brush.rect(box(roll.x + row * stripe, y, stripe + 0.5, h)).fill(brush.theme[color]));
    for (let at = y + 1; at < y + h; at += 3) brush.rect({ ...cloth, y: at, h: 1 }).fill('#00000024');
    brush.rect(cloth).fill(brush.gradient({ ...cloth, w: 0 }, '#ffffff10', '#ffffff55', '#ffffff00', '#00000070'));
  };
  brush.sprite('roll', inset(roll, -4), paint, `${total} ${wound}`);
}

/** A glazed dish, as long as its beads need. With no beads it is not there yet. */
export function paintDish(brush: Brush, places: readonly Box[]): void {
  if (!places.length) return;
  const side = Math.min(places[0].w, places[0].h) * 1.08;
  const dish = places.map((place) => around(centerOf(place), side)).reduce(union);
  const glaze = brush.theme.card;
  brush.sprite('dish', inset(dish, -5), () => {
    brush
      .rect(dish, side / 2)
      .raise(glaze, 3)
      .stroke(brush.theme.accent, 1.5);
    brush.rect(inset(dish, side * 0.1), side / 2).fill(brush.gradient(dish, shade(glaze, -0.3), glaze));
  });
}
