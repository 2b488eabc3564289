/** The charcoal forge: its colors, and all that stands still in it. */
import {
  around,
  type Box,
  box,
  Brush,
  centerOf,
  DOWN,
  EDGE,
  fade,
  inset,
  mix,
  noise,
  paintPin,
  type Room,
  shade,
} from '../../../kit/index.js';
import { colorOf, paintCell } from './art.js';
import type { Layout } from './layout.js';

export const ROOM: Room = {
  hud: ['#2a2d34', '#14161a'],
  board: ['#b9bec6', '#1e2126'],
  surface: ['#eceef0', '#181a1f'],
  card: ['#f9fafb', '#30343c'],
  ink: ['#1f2228', '#eef0f3'],
  accent: ['#a93a0a', '#ff9a56'],
  wood: ['#8d6340', '#9a7049'],
};

/** The cycle, in the order that a hammer takes a cell round it. */
export const CYCLE = ['H', 'S', 'C'] as const;
export const CHALK = '#ffffff';

/** A wall of sooty bricks, lit from the hearth below. */
export function paintWall(brush: Brush, area: Box): void {
  const { board, hostBoard, accent, texture, dark } = brush.theme;
  const brick = hostBoard ?? mix(shade(board, dark ? 0.03 : -0.58), accent, texture * (dark ? 0.06 : 0.16));
  brush.rect(area).fill(shade(brick, -0.35 * texture));
  if (!texture) return;
  for (let row = 0; row * 26 < area.h; row++) {
    for (let x = row % 2 ? -30 : 0; x < area.w; x += 60) {
      brush.rect(box(area.x + x + 1, area.y + row * 26 + 1, 58, 24)).fill(shade(brick, (noise(x, row) - 0.6) * 0.24));
    }
  }
  const fire = colorOf(brush.theme, 'H');
  const glow = brush.gradient({ ...area, w: 0 }, fade(EDGE, 0.3), fade(fire, 0.04), fade(fire, 0.3));
  brush.layer(texture, () => brush.rect(area).fill(glow));
}

/** The anvil's face, which is dented from use and warmed by the steel. */
function paintAnvil(brush: Brush, { anvil, grid }: Layout): void {
  const iron = shade(colorOf(brush.theme, 'C'), -0.76);
  const round = Math.min(anvil.w, anvil.h) * 0.3;
  const corners = grid.sideways ? [round, 0, 0, round] : [0, 0, round, round];
  brush.rect(anvil, corners).raise(brush.gradient(anvil, shade(iron, 0.12), shade(iron, -0.3)), 4);
  brush.stroke(brush.gradient(anvil, shade(iron, 0.5), shade(iron, 0.15)), 2.5);
}

function paintSlate(brush: Brush, { slate, legendRows, grid }: Layout): void {
  const { wood } = brush.theme;
  brush.rect(inset(slate, 2), 3).raise(shade(colorOf(brush.theme, 'C'), -0.84), 4);
  brush.stroke(shade(wood, -0.3), 5).stroke(shade(wood, 0.15), 3);
  legendRows.forEach(({ swatch, text }, i) => {
    const fitted = grid.fitted([[0, 0]], swatch, 40);
    fitted.area(brush, [[0, 0]]).stroke(fade(CHALK, 0.6), 2);
    paintCell(brush, fitted, [0, 0], CYCLE[i]);
    if (i) brush.icon(DOWN, around({ x: centerOf(swatch).x, y: text.y }, 11), CHALK, 3.5);
  });
}

export function paintForge(brush: Brush, layout: Layout): void {
  const { size, rack, slots } = layout;
  paintWall(brush, size);
  paintAnvil(brush, layout);
  paintSlate(brush, layout);
  // The hammers' heads rest on two pegs each.
  const beam = box(rack.x, rack.y + rack.h * 0.6, rack.w, rack.h * 0.2);
  brush.wood(beam, 3, shade(brush.theme.wood, -0.45));
  for (const slot of slots) {
    for (const side of [-1, 1]) {
      paintPin(brush, { x: centerOf(slot).x + side * slot.h * 0.2, y: beam.y + beam.h * 0.65 }, slot.h * 0.04);
    }
  }
}
