/** What lies beside Marlin's mat: the next piece, the bolts, the tools and the recycle button. */
import {
  around,
  type Box,
  box,
  type Brush,
  centerOf,
  inset,
  type Label,
  markOn,
  shade,
  spring,
} from '../../../kit/index.js';
import { extentOf } from '../rules/piece.js';
import { previewRecycle } from '../rules/preview.js';
import type { Color, MarlinState, Piece } from '../rules/state.js';
import { drawSquares } from './art.js';
import type { Scene } from './draw.js';
import type { Layout } from './layout.js';
import { drawTool, RECYCLE } from './notions.js';
import type { MarlinWords } from './words.js';

function drawNext(brush: Brush, { next, cell }: Layout, piece: Piece): void {
  const { width, height } = extentOf(piece);
  const room = box(next.x + 4, next.y + 19, next.w - 8, next.h - 24);
  const unit = Math.max(2, Math.floor(Math.min(cell, room.w / Math.max(2.5, width), room.h / Math.max(2, height))));
  const { x, y } = around(centerOf(room), unit * width, unit * height);
  drawSquares(brush, piece, (square) =>
    box(Math.round(x) + square.x * unit, Math.round(y) + (height - 1 - square.y) * unit, unit),
  );
}

/** A bolt of cloth, and where its count goes. */
function boltIn(place: Box): [bolt: Box, count: Box] {
  const { x, y } = centerOf(place);
  const w = Math.min(place.w * 0.5, 40);
  const h = Math.min(place.h - 5, 24);
  return [box(x - w, y - h / 2, w, h), box(x + 1, y - h / 2, w - 1, h)];
}

function paintBolt(brush: Brush, area: Box, hue: Color): void {
  const { x, y, w, h } = area;
  const color = brush.theme[hue];
  const end = Math.min(h * 0.22, w * 0.16);
  brush
    .rect(box(x, y, w - end, h), [end, 0, 0, end])
    .raise(brush.gradient({ ...area, w: 0 }, shade(color, 0.3), color, shade(color, -0.3)), 1);
  const roll = { x: x + w - end, y: y + h / 2 };
  brush
    .oval(roll, end, h / 2)
    .fill(shade(color, 0.35))
    .stroke(shade(color, -0.45), 0.8);
  brush.oval(roll, end * 0.4, h * 0.22).fill(shade(color, -0.5));
  brush.mark(hue, { ...roll, x: x + w / 2 - end }, Math.min(h * 0.24, w * 0.2), markOn(color));
}

/** A place has a picture, and words beside it if it is wide enough. */
function pictureAndWords(place: Box): [picture: Box, words?: Box] {
  const side = Math.min(place.h, place.w) - 6;
  const { x, y } = centerOf(place);
  if (place.w - side < 64) return [around({ x, y }, side)];
  return [box(place.x + 5, y - side / 2, side), box(place.x + side + 8, y - side / 2, place.w - side - 12, side)];
}

function recycleParts(area: Box): [icon: Box, name: Box, count?: Box] {
  const [picture, words] = pictureAndWords(area);
  if (words)
    return [
      inset(picture, picture.w * 0.15),
      { ...words, h: words.h * 0.55 },
      { ...words, y: words.y + words.h / 2, h: words.h * 0.4 },
    ];
  return [
    around({ x: area.x + area.w / 2, y: area.y + (area.h - 14) / 2 }, area.h * 0.5),
    box(area.x + 2, area.y + area.h - 18, area.w - 4, 14),
  ];
}

/** `held` is the slot in hand, and the color chosen if it is a rainbow dye. An empty slot is not shown at all. */
export function drawPanels(
  brush: Brush,
  layout: Layout,
  { state, moving }: Scene,
  held?: { slot: number; color?: Color },
): void {
  if (state.next) drawNext(brush, layout, state.next);
  for (const [hue, place] of layout.bolts) {
    const [bolt] = boltIn(place);
    brush.layer(state.supply[hue] ? 1 : 0.35, () =>
      brush.sprite(`bolt ${hue}`, inset(bolt, -3), () => paintBolt(brush, bolt, hue)),
    );
  }
  state.tools.forEach((tool, slot) => {
    const place = inset(layout.slots[slot], 0, 2);
    const inHand = slot === held?.slot;
    if (!tool) return;
    brush.zoom(centerOf(place), spring(moving.earned?.[slot]?.t ?? 1), () => {
      brush.sprite('tool card', inset(place, -6), () => brush.card(place));
      if (inHand) brush.rect(inset(place, 1), brush.theme.radius).stroke(brush.theme.accent, 3.5);
      drawTool(brush, tool, pictureAndWords(place)[0], inHand ? held.color : undefined);
    });
  });
  const [icon] = recycleParts(layout.recycle);
  brush.layer(typeof previewRecycle(state) === 'string' ? 0.35 : 1, () =>
    brush.sprite('recycle', icon, () => brush.icon(RECYCLE, icon, brush.theme.accent, 2.2)),
  );
}

export function panelLabels(layout: Layout, state: MarlinState, words: MarlinWords): Label[] {
  const { next } = layout;
  const [, name, count] = recycleParts(layout.recycle);
  const bolts = layout.bolts.map(([hue, place]) => {
    const [, area] = boltIn(place);
    return { text: words.t('number', { number: state.supply[hue] ?? 0 }), box: area, size: Math.min(16, area.h * 0.8) };
  });
  const tools = state.tools.flatMap((tool, slot) => {
    const [, area] = pictureAndWords(inset(layout.slots[slot], 0, 2));
    return tool && area ? [{ text: words.tool(tool), box: area, size: 14 }] : [];
  });
  return [
    { text: words.t('next'), box: box(next.x + 2, next.y + 3, next.w - 4, 16), size: 12 },
    { text: words.t('recycle'), box: name, size: count ? 15 : 11 },
    ...(count ? [{ text: words.recyclesLeft(), box: count, size: 12 }] : []),
    ...bolts,
    ...tools,
  ];
}
