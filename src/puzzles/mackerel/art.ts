/** Mackerel's things: cloth, spools, beads and the loom. Each is painted once and stamped. */
import type { Bead, Color, Spool } from '../../core/mackerel/state.js';
import { around, type Box, box, centerOf, inset } from '../../kit/paint/box.js';
import type { Brush } from '../../kit/paint/brush.js';
import { fade, markOn, shade } from '../../kit/paint/color.js';
import { PAPER, PAPER_INK } from '../../kit/paint/inks.js';
import { HUES } from '../../kit/paint/theme.js';
import { bandBox, type Layout, rowsBox, spoolBox } from './layout.js';

const WARP = '#efe2c4';
const WARPS_AN_INCH = 4;
const STRANDS = 6;

/** One inch of one row: strands of weft, each over one warp thread and under the next. */
export function paintInch(brush: Brush, area: Box, color: Color): void {
  brush.sprite(`inch ${color}`, area, () => {
    const { x, y, w, h } = area;
    const dye = brush.theme[color];
    const [pitch, strand] = [w / WARPS_AN_INCH, h / STRANDS];
    brush.rect(inset(area, -1)).fill(shade(dye, -0.24));
    for (let j = 0; j < STRANDS; j++) {
      for (let i = -1; i <= WARPS_AN_INCH; i++) {
        if ((i + j) % 2) continue;
        const over = { x: x + (i + 0.5) * pitch, y: y + (j + 0.5) * strand };
        const lit = brush.gradient(around(over, 0, strand * 1.3), shade(dye, 0.28), dye, shade(dye, -0.12));
        brush.oval(over, pitch * 0.98, strand * 0.68).fill(lit);
        brush.oval({ ...over, x: over.x + pitch }, pitch * 0.07, strand * 0.36).fill(fade(WARP, 0.5));
      }
    }
    const radius = Math.min(w, h) * 0.2;
    brush.oval(centerOf(area), radius * 1.5).fill(fade(dye, 0.92));
    brush.mark(color, centerOf(area), radius, fade(markOn(dye), 0.85));
    brush.rect(box(x, y + h - 1, w, 1)).fill('#00000047');
  });
}

export function paintSpool(brush: Brush, place: Box, { color, length }: Spool): void {
  const plump = Math.min(length, 13);
  brush.sprite(`spool ${color} ${plump}`, place, () => {
    const { x, y, w, h } = spoolBox(place);
    const dye = brush.theme[color];
    const rim = h * 0.1;
    // A longer thread makes a fatter spool.
    const body = around({ x: x + w / 2, y: y + h / 2 }, w * (0.58 + plump * 0.028), h - rim * 1.6);
    const round = (base: string, area: Box): CanvasGradient =>
      brush.gradient(
        { ...area, h: 0 },
        shade(base, -0.12),
        shade(base, 0.3),
        base,
        shade(base, -0.12),
        shade(base, -0.42),
      );
    brush.rect(body, w * 0.12).raise(round(dye, body), 2);
    for (let at = body.y + 2; at < body.y + body.h - 2; at += Math.max(2.6, h / 24)) {
      brush.line({ x: body.x + 1, y: at + 1.4 }, { x: body.x + body.w - 1, y: at }).stroke('#0000002b', 0.8);
    }
    for (const top of [y, y + h - rim]) {
      const flange = box(x, top, w, rim);
      brush.rect(flange, rim / 2).raise(round(shade(brush.theme.wood, 0.28), flange), 1);
    }
    brush.mark(color, { x: x + w / 2, y: y + h * 0.28 }, h * 0.1, markOn(dye));
    brush.rect(bandBox(place), 4).raise(PAPER, 0.8);
  });
}

/** Glass in its color with its mark; clear with an equals sign for `any`; every color for `wild`. */
export function paintBead(brush: Brush, place: Box, bead: Bead): void {
  brush.sprite(`bead ${bead}`, place, () => {
    const { theme, g } = brush;
    const at = centerOf(place);
    const r = Math.min(place.w, place.h) * 0.38;
    const glass = bead === 'wild' || bead === 'any' ? '#dfe9ec' : theme[bead];
    brush.oval(at, r).raise(glass, 2);
    if (bead === 'wild') {
      const colors = g.createConicGradient(0, at.x, at.y);
      [...HUES, HUES[0]].forEach((hue, i) => colors.addColorStop(i / HUES.length, theme[hue]));
      brush.fill(colors);
    }
    const light = { x: at.x - r * 0.35, y: at.y - r * 0.4 };
    brush.fill(brush.radial(light, r * 1.55, '#ffffff8c', '#ffffff00', '#00000066'));
    if (bead === 'wild') brush.icon('M12 5v14M6 8.5l12 7M6 15.5l12-7', around(at, r * 1.4), '#ffffff', 3.2);
    else if (bead === 'any') brush.icon('M6 9h12M6 15h12', around(at, r * 1.3), PAPER_INK, 3);
    else brush.mark(bead, at, r * 0.42, markOn(glass));
    brush.oval({ x: at.x - r * 0.45, y: at.y - r * 0.55 }, r * 0.24, r * 0.12, -0.7).fill('#ffffffd9');
  });
}

/** All that stands still: the loom with its warp, the pattern's card, the dish and the tray. */
export function paintWorkbench(brush: Brush, layout: Layout, width: number): void {
  const { loom, beam, bed, inch, card, dish, tray, spools, beads } = layout;
  const { x, y, w, h } = loom;
  const { wood } = brush.theme;
  brush.rect(inset(loom, beam / 2), 4).fill(brush.gradient(loom, shade(wood, -0.62), shade(wood, -0.8)));

  const cloth = rowsBox(layout, width, 0, 10);
  for (let i = 0; i < width * WARPS_AN_INCH; i++) {
    const at = cloth.x + ((i + 0.5) * inch) / WARPS_AN_INCH;
    brush.line({ x: at, y: y + beam }, { x: at, y: y + h - beam }).stroke(fade(WARP, i % 2 ? 0.38 : 0.6), 1.1);
  }
  for (let row = 1; row <= 10; row++) {
    const at = rowsBox(layout, width, row - 1).y;
    brush.line({ x: bed.x - 3, y: at }, { x: bed.x + bed.w + 3, y: at }).stroke('#ffffff17', 1, [2, 4]);
  }
  for (const left of [x + beam * 0.15, x + w - beam * 1.15])
    brush.wood(box(left, y + 2, beam, h - 4), beam / 3, shade(wood, -0.12));
  brush.wood(box(x, y + beam * 0.15, w, beam * 1.55), beam / 2);
  brush.wood(box(x, bed.y + bed.h, w, beam * 1.4), beam / 2);
  // The lower beam is a ruler, with a notch at every inch.
  for (let i = 0; i <= width; i++) {
    const notch = { x: cloth.x + i * inch, y: bed.y + bed.h + 1.5 };
    brush.line(notch, { ...notch, y: notch.y + beam * 0.6 }).stroke(shade(wood, -0.65), 1.5);
  }
  for (const left of [x + beam * 0.65, x + w - beam * 0.65]) {
    for (const top of [y + beam * 0.92, bed.y + bed.h + beam * 0.7]) {
      brush.oval({ x: left, y: top }, beam * 0.2).raise(shade(wood, -0.45), 0.5);
    }
  }

  brush.rect(card, 6).raise(PAPER, 2);
  brush.well(dish, 12);
  for (const place of beads) brush.oval(centerOf(place), Math.min(place.w, place.h) * 0.3).fill('#0000001c');
  brush.wood(tray, 12, shade(wood, -0.08));
  for (const place of spools) brush.well(inset(place, 2), 8, fade(shade(wood, -0.7), 0.55));
}
