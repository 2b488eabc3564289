/** Mackerel's things: cloth, knots, spools and beads. Each is painted once and stamped. */
import {
  around,
  type Box,
  box,
  type Brush,
  centerOf,
  EDGE,
  fade,
  HUES,
  inset,
  markOn,
  mix,
  type Point,
  shade,
} from '../../../kit/index.js';
import type { Bead, Color, Spool } from '../rules/state.js';
import { spoolBox, tagBox } from './layout.js';

export const WARP = '#f4f3fa';
export const WARPS_AN_INCH = 6;
const STRANDS = 6;

/** One inch of one row: strands of weft, over and under a pale warp. */
export function paintInch(brush: Brush, area: Box, color: Color): void {
  brush.sprite(`inch ${color}`, area, () => {
    const { x, y, w, h } = area;
    const { boldMarks, [color]: dye } = brush.theme;
    const pitch = w / WARPS_AN_INCH;
    const strand = h / STRANDS;
    brush.rect(inset(area, -1)).fill(shade(dye, -0.4));
    for (let i = 0; i < WARPS_AN_INCH; i++) {
      brush.rect(box(x + (i + 0.38) * pitch, y - 1, pitch * 0.24, h + 2)).fill(mix(WARP, dye, 0.25));
    }
    // A herringbone: each strand is wrapped aslant round the warp threads, and the strand above slants the other way.
    for (let j = 0; j < STRANDS; j++) {
      const middle = y + (j + 0.5) * strand;
      const slant = Math.atan2(j % 2 ? strand : -strand, pitch * 1.4);
      const length = Math.hypot(pitch * 1.4, strand) * 0.48;
      const lit = brush.gradient(around({ x, y: middle }, 0, strand * 1.4), shade(dye, 0.3), dye, shade(dye, -0.2));
      for (let i = -1; i <= WARPS_AN_INCH; i++) {
        brush.oval({ x: x + (i + 0.5) * pitch, y: middle }, length, Math.min(pitch, strand) * 0.33, slant).fill(lit);
      }
    }
    // The color's mark is stitched into the cloth.
    const radius = Math.min(w, h) * (boldMarks ? 0.26 : 0.18);
    brush.mark(color, centerOf(area), radius * 1.45, dye);
    brush.mark(color, centerOf(area), radius, boldMarks ? markOn(dye) : fade(markOn(dye), 0.72));
  });
}

/** A length of thread along a curve, with a shaded edge. */
export function paintYarn(brush: Brush, color: Color, thickness: number, [from, ...rest]: readonly Point[]): void {
  const dye = brush.theme[color];
  const [a, b, to] = rest;
  brush.line(from).g.bezierCurveTo(a.x, a.y, b.x, b.y, to.x, to.y);
  brush.stroke(shade(dye, -0.4), thickness + 1.5).stroke(shade(dye, 0.15), thickness);
}

/** A knot with its two short ends. */
export function paintKnot(brush: Brush, at: Point, radius: number, color: Color): void {
  brush.sprite(`knot ${color}`, around(at, radius * 4.4), () => {
    const dye = brush.theme[color];
    for (const side of [-1, 1]) {
      brush
        .line(at, { x: at.x + side * radius, y: at.y + radius * 1.7 })
        .stroke(shade(dye, -0.4), radius * 0.75)
        .stroke(shade(dye, 0.15), radius * 0.5);
    }
    brush
      .oval(at, radius)
      .fill(
        brush.radial(
          { x: at.x - radius / 3, y: at.y - radius / 3 },
          radius * 1.4,
          shade(dye, 0.45),
          dye,
          shade(dye, -0.35),
        ),
      );
    brush.stroke(shade(dye, -0.5), 1);
    brush.oval(at, radius * 0.95, radius * 0.35, -0.8).stroke(shade(dye, -0.45), 1);
  });
}

/** Thread cross-wound on a wooden bobbin. A longer thread makes a fatter spool. */
export function paintSpool(brush: Brush, place: Box, { color, length }: Spool): void {
  // Three sizes are enough to see, and few sprites are quick to paint.
  const plump = Math.min(Math.ceil(length / 5), 3) * 4.3;
  brush.sprite(`spool ${color} ${plump}`, place, () => {
    const { x, y, w, h } = spoolBox(place);
    const { wood, boldMarks, [color]: dye } = brush.theme;
    const middle = x + w / 2;
    const flange = (top: number): void => {
      brush.oval({ x: middle, y: top + h * 0.025 }, w * 0.37, h * 0.06).fill(shade(wood, -0.3));
      brush.oval({ x: middle, y: top }, w * 0.37, h * 0.06).fill(shade(wood, 0.3));
    };
    flange(y + h * 0.915);

    const body = around({ x: middle, y: y + h * 0.51 }, w * (0.68 + plump * 0.024), h * 0.82);
    brush.rect(body, body.w * 0.3).raise(shade(dye, -0.3), 1.5);
    brush.layer(1, () => {
      brush.g.clip();
      // Each half of the winding slants its own way, so that the strands cross as they do on a real spool.
      const gap = Math.max(3, h / 21);
      for (const slant of [1, -1]) {
        brush.line();
        for (let at = body.y - body.w * 0.3, turn = 0; at < body.y + body.h + body.w * 0.3; at += gap, turn++) {
          if (slant < 0 && turn % 6 > 2) continue;
          brush.g.moveTo(body.x, at - slant * body.w * 0.2);
          brush.g.quadraticCurveTo(middle, at + gap, body.x + body.w, at + slant * body.w * 0.2);
        }
        brush.stroke(shade(dye, -0.32), gap).stroke(shade(dye, 0.1), gap * 0.68);
      }
      brush
        .rect(body)
        .fill(brush.gradient({ ...body, h: 0 }, '#00000026', '#ffffff2b', '#ffffff00', '#00000014', '#00000066'));
    });
    flange(y + h * 0.075);
    brush.oval({ x: middle, y: y + h * 0.072 }, w * 0.08, h * 0.018).fill(shade(wood, -0.65));

    const mark = { x: middle, y: y + h * 0.275 };
    const radius = h * (boldMarks ? 0.095 : 0.075);
    brush.mark(color, mark, radius * 1.45, dye);
    brush.mark(color, mark, radius, markOn(dye));
    const tag = tagBox(place);
    brush.oval(centerOf(tag), tag.w / 2).raise('#ffffff', 0.8);
    brush.oval(centerOf(tag), inset(tag, 1.5).w / 2).stroke(fade(dye, 0.5), 1);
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
    else if (bead === 'any') brush.icon('M6 9h12M6 15h12', around(at, r * 1.3), EDGE, 3);
    else brush.mark(bead, at, r * 0.42, markOn(glass));
    brush.oval({ x: at.x - r * 0.45, y: at.y - r * 0.55 }, r * 0.24, r * 0.12, -0.7).fill('#ffffffd9');
  });
}
