/** What lies beside Marlin's mat: the pieces to come, the bolts, the tools and the scrap basket. */
import {
  around,
  type Box,
  box,
  type Brush,
  centerOf,
  fade,
  gridCell,
  inset,
  type Label,
  markOn,
  noise,
  shade,
  spring,
} from '../../../kit/index.js';
import { extentOf } from '../rules/piece.js';
import type { Color, MarlinState, Piece } from '../rules/state.js';
import { drawSquares } from './art.js';
import type { Scene } from './draw.js';
import type { Layout } from './layout.js';
import { drawTool, RECYCLE } from './notions.js';
import { type MarlinWords, piecesToCome } from './words.js';

function drawWaiting(brush: Brush, room: Box, cell: number, piece: Piece): void {
  const { width, height } = extentOf(piece);
  const unit = Math.max(2, Math.floor(Math.min(cell, room.w / Math.max(2.5, width), room.h / Math.max(2, height))));
  const { x, y } = around(centerOf(room), unit * width, unit * height);
  drawSquares(brush, piece, (square) =>
    box(Math.round(x) + square.x * unit, Math.round(y) + (height - 1 - square.y) * unit, unit),
  );
}

/** A bolt of cloth, and the paper band round it that bears its count. */
function boltIn(place: Box): [bolt: Box, band: Box] {
  const bolt = around(centerOf(place), Math.min(place.w - 2, 96), Math.min(place.h - 3, 34));
  return [bolt, box(bolt.x + bolt.w * 0.38, bolt.y - 0.5, bolt.w * 0.42, bolt.h + 1)];
}

function paintBolt(brush: Brush, area: Box, band: Box, hue: Color): void {
  const { x, y, w, h } = area;
  const color = brush.theme[hue];
  const end = Math.min(h * 0.22, w * 0.08);
  brush
    .rect(box(x, y, w - end, h), [end, 0, 0, end])
    .raise(brush.gradient({ ...area, w: 0 }, shade(color, 0.3), color, shade(color, -0.3)), 1);
  const roll = { x: x + w - end, y: y + h / 2 };
  brush
    .oval(roll, end, h / 2)
    .fill(shade(color, 0.35))
    .stroke(shade(color, -0.45), 0.8);
  brush.oval(roll, end * 0.4, h * 0.22).fill(shade(color, -0.5));
  brush.mark(hue, { ...roll, x: x + w * 0.2 }, Math.min(h * 0.24, w * 0.12), markOn(color));
  brush.rect(band, 1).fill(brush.theme.card);
}

/** A place has a picture, and words beside it if it is wide enough. */
function pictureAndWords(place: Box): [picture: Box, words?: Box] {
  const side = Math.min(place.h, place.w) - 6;
  const { x, y } = centerOf(place);
  if (place.w - side < 64) return [around({ x, y }, side)];
  return [box(place.x + 5, y - side / 2, side), box(place.x + side + 8, y - side / 2, place.w - side - 12, side)];
}

/** The basket, and on its front the tag with its name. A large one also has its sign, and says how many are left. */
function basketParts(area: Box): { basket: Box; tag: Box; name: Box; count?: Box } {
  const basket = around(centerOf(area), Math.min(area.w, area.h * 2), area.h);
  const { x, y, w, h } = basket;
  const tag = box(x + w * 0.1, y + h * 0.42, w * 0.8, w > 100 ? h * 0.48 : 16);
  if (w <= 100) return { basket, tag, name: tag };
  return { basket, tag, name: gridCell(tag, 1, 2, 0), count: gridCell(tag, 1, 2, 1) };
}

function paintBasket(brush: Brush, area: Box): void {
  const { basket, tag } = basketParts(area);
  const { x, y, w, h } = basket;
  const { wood, card, accent } = brush.theme;
  const body = box(x + 2, y + h * 0.26, w - 4, h * 0.74 - 2);
  (['red', 'blue', 'yellow', 'green'] as const).forEach((hue, i) => {
    const at = { x: x + w * (0.2 + i * 0.2), y: body.y };
    brush.zoom(at, 1, () => brush.rect(around(at, h * 0.34), 2).fill(brush.theme[hue]), noise(i) * 3);
  });
  brush.layer(1, () => {
    brush
      .rect(body, [0, 0, h * 0.25, h * 0.25])
      .raise(shade(wood, -0.55), 3)
      .g.clip();
    for (let row = 0; row * 5 < body.h; row++) {
      for (let at = (row % 2) * -6; at < body.w; at += 12)
        brush.rect(box(body.x + at, body.y + row * 5, 11, 4), 2).fill(shade(wood, 0.25));
    }
  });
  brush
    .rect(box(x, body.y - 2, w, 6), 3)
    .raise(shade(wood, 0.4), 1)
    .stroke(shade(wood, -0.55));
  brush.rect(tag, 2).raise(card, 1);
  const sign = around({ x: x + w / 2, y: body.y - 2 }, Math.min(h * 0.32, 22));
  brush.oval(centerOf(sign), sign.w * 0.62).raise(card, 1);
  brush.icon(RECYCLE, sign, accent, 2.6);
}

/** `held` is the slot in hand, and the color chosen if it is a rainbow dye. An empty slot is not shown at all. */
export function drawPanels(
  brush: Brush,
  layout: Layout,
  { state, moving }: Scene,
  held?: { slot: number; color?: Color },
): void {
  piecesToCome(state).forEach((piece, index) => drawWaiting(brush, layout.waiting[index], layout.cell, piece));
  for (const [hue, place] of layout.bolts) {
    const [bolt, band] = boltIn(place);
    brush.layer(state.supply[hue] ? 1 : 0.6, () =>
      brush.sprite(`bolt ${hue}`, inset(bolt, -3), () => paintBolt(brush, bolt, band, hue)),
    );
  }
  state.tools.forEach((tool, slot) => {
    const place = inset(layout.slots[slot], 0, 2);
    const inHand = slot === held?.slot;
    if (!tool) return;
    brush.zoom(centerOf(place), spring(moving.earned?.[slot]?.t ?? 1), () => {
      // A tool lies on a felt pad, stitched round.
      const pad = (): void => {
        brush.rect(place, place.h / 2).raise(brush.theme.card, 2.5);
        brush.rect(inset(place, 3), place.h / 2).stroke(fade(brush.theme.accent, 0.6), 1, [3, 3]);
      };
      brush.sprite('pad', inset(place, -4), pad);
      if (inHand) brush.rect(place, place.h / 2).stroke(brush.theme.highlight, 3.5);
      drawTool(brush, tool, pictureAndWords(place)[0], inHand ? held.color : undefined);
    });
  });
  const { recycle } = layout;
  if (recycle) brush.sprite('basket', inset(recycle, -4), () => paintBasket(brush, recycle));
}

export function panelLabels(layout: Layout, state: MarlinState, words: MarlinWords): Label[] {
  const { next, supply, recycle } = layout;
  const { name, count } = recycle ? basketParts(recycle) : {};
  const bolts = layout.bolts.map(([hue, place]) => {
    const [, area] = boltIn(place);
    return { text: words.t('number', { number: state.supply[hue] ?? 0 }), box: area, size: Math.min(16, area.h * 0.8) };
  });
  const turns = piecesToCome(state).map((_, index) => {
    const { x, y } = layout.waiting[index];
    return { text: words.t('number', { number: index + 1 }), box: box(x - 2, y - 6, 12), size: 12 };
  });
  const tools = state.tools.flatMap((tool, slot) => {
    const [, area] = pictureAndWords(inset(layout.slots[slot], 0, 2));
    return tool && area ? [{ text: words.tool(tool), box: area, size: 14 }] : [];
  });
  return [
    ...(supply ? [{ text: words.t('next'), box: box(next.x + 2, next.y + 5, next.w - 4, 14), size: 12 }] : turns),
    ...(name ? [{ text: words.t('recycle'), box: name, size: count ? 15 : 11 }] : []),
    ...(count ? [{ text: words.recyclesLeft(), box: count, size: 12 }] : []),
    ...bolts,
    ...tools,
  ];
}
