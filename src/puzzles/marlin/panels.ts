/** What lies round Marlin's table: the next piece, the order, the supply, the toolbox and the recycle button. */
import { range } from '../../core/lists.js';
import { sidesOf } from '../../core/marlin/card.js';
import { extentOf } from '../../core/marlin/piece.js';
import { previewRecycle } from '../../core/marlin/preview.js';
import type { Color, MarlinState, Piece } from '../../core/marlin/state.js';
import { around, type Box, box, centerOf, inset } from '../../kit/paint/box.js';
import type { Brush } from '../../kit/paint/brush.js';
import { fade, markOn, shade } from '../../kit/paint/color.js';
import { GILT, PAPER, PAPER_INK } from '../../kit/paint/inks.js';
import { spring } from '../../kit/paint/motion.js';
import { CHECK } from '../../kit/icons.js';
import type { Label } from '../../kit/view.js';
import { drawSquares } from './art.js';
import type { Scene } from './draw.js';
import { type Entry, type Layout, pictureAndWords, titleOf, underTitle } from './layout.js';
import { drawTool, RECYCLE, TOOLBOX } from './notions.js';
import { sizeName, type MarlinWords } from './words.js';

const DONE = '#1b6b34';
const SLOT_WORDS = 64;

function drawFurniture(brush: Brush, { next, order, supply, toolbox, slots, recycle }: Layout): void {
  const { surface, ink, wood } = brush.theme;
  const still = (name: string, area: Box, paint: () => void): void => brush.sprite(name, inset(area, -10), paint);
  still('next', next, () => brush.well(next, 10));
  still('supply', supply, () => brush.well(supply, 10));
  still('order', order, () => {
    const y = order.y + 20;
    brush.rect(order, 6).raise(PAPER, 2);
    brush.line({ x: order.x + 7, y }, { x: order.x + order.w - 7, y }).stroke('#cf443699', 1, [4, 3]);
  });
  still('toolbox', toolbox, () => {
    brush.wood(toolbox, 10);
    for (const slot of slots) brush.well(inset(slot, 4), 8, shade(wood, -0.6));
  });
  still('recycle', recycle, () => brush.rect(recycle, 10).raise(surface, 2).stroke(fade(ink, 0.25)));
}

function drawNext(brush: Brush, { next, cell }: Layout, piece: Piece): void {
  const { width, height } = extentOf(piece);
  const room = underTitle(next);
  const unit = Math.max(2, Math.floor(Math.min(cell, room.w / Math.max(3, width), room.h / Math.max(2, height))));
  const { x, y } = around(centerOf(room), unit * width, unit * height);
  drawSquares(brush, piece, (square) =>
    box(Math.round(x) + square.x * unit, Math.round(y) + (height - 1 - square.y) * unit, unit),
  );
}

/** A paper pattern, which fills with cloth as the order is met. */
function paintEntry(brush: Brush, { size, swatch }: Entry, share: number): void {
  const { x, y, w, h } = swatch;
  const unit = Math.min(w, h) / sidesOf(size)[0];
  brush.rect(swatch, 2).fill('#efe0bb');
  if (share) brush.rect(box(x, y + h * (1 - share), w, h * share), 2).fill(share < 1 ? '#8cc58a' : '#58a765');
  for (const i of range(Math.round(w / unit)).slice(1))
    brush.rect(box(x + i * unit - 0.4, y, 0.8, h)).fill('#39220f40');
  for (const i of range(Math.round(h / unit)).slice(1))
    brush.rect(box(x, y + i * unit - 0.4, w, 0.8)).fill('#39220f40');
  brush.rect(swatch, 2).stroke(share < 1 ? PAPER_INK : DONE, 1.3, share < 1 ? [3, 2.6] : []);
  if (share < 1) return;
  for (const [color, width] of [
    [DONE, 7],
    [PAPER, 3.5],
  ] as const)
    brush.icon(CHECK, around(centerOf(swatch), Math.max(12, Math.min(w, h, 30))), color, width);
}

/** A bolt of cloth, and where its count goes. */
function boltIn(place: Box): [bolt: Box, count: Box] {
  const { x, y } = centerOf(place);
  const [w, h] = [Math.min(place.w * 0.46, 46), Math.min(place.h - 6, 24)];
  return [box(x - w, y - h / 2, w, h), box(x + 1, y - h / 2, Math.min(w, place.w / 2 - 1), h)];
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

/** `held` is the slot in hand, and the color chosen if it is a rainbow dye. */
export function drawPanels(
  brush: Brush,
  layout: Layout,
  { state, aim, moving }: Scene,
  held?: { slot: number; color?: Color },
): void {
  drawFurniture(brush, layout);
  if (state.next) drawNext(brush, layout, state.next);
  for (const entry of layout.entries) {
    const { size, swatch } = entry;
    const share = Math.min(1, (state.made[size] ?? 0) / (state.quota[size] ?? 1));
    if (aim?.cleared.some((rectangle) => rectangle.size === size)) brush.rect(inset(swatch, -3.5), 5).fill(GILT);
    brush.sprite(`${size} ${share}`, inset(swatch, -3), () => paintEntry(brush, entry, share));
  }
  layout.bolts.forEach(([hue, place]) => {
    const [bolt] = boltIn(place);
    brush.layer(state.supply[hue] ? 1 : 0.35, () =>
      brush.sprite(`bolt ${hue}`, inset(bolt, -3), () => paintBolt(brush, bolt, hue)),
    );
  });
  state.tools.forEach((tool, slot) => {
    const place = inset(layout.slots[slot], 4);
    const [picture] = pictureAndWords(place, SLOT_WORDS);
    const inHand = slot === held?.slot;
    if (inHand) brush.rect(place, 8).fill(fade(GILT, 0.16)).stroke(GILT, 2.5);
    if (!tool) return void brush.icon(TOOLBOX, around(centerOf(place), picture.w * 0.45), '#ffffff2b');
    const area = inset(picture, picture.w * 0.06);
    brush.zoom(centerOf(area), spring(moving.earned?.[slot]?.t ?? 1), () =>
      drawTool(brush, tool, area, inHand ? held.color : undefined),
    );
  });
  const [icon] = recycleParts(layout.recycle);
  brush.layer(typeof previewRecycle(state) === 'string' ? 0.35 : 1, () =>
    brush.icon(RECYCLE, icon, brush.theme.accent, 2.2),
  );
}

function recycleParts(area: Box): [icon: Box, name: Box, count: Box] {
  const side = Math.min(area.h * 0.6, area.w * 0.26);
  const { y } = centerOf(area);
  const name = box(area.x + side + 12, y - 17, area.w - side - 16, 18);
  return [box(area.x + 8, y - side / 2, side), name, { ...name, y, h: 16 }];
}

/** Twins say all of this too, so none of it is read twice. */
export function panelLabels(layout: Layout, state: MarlinState, words: MarlinWords): Label[] {
  const [, name, count] = recycleParts(layout.recycle);
  const order = layout.entries.flatMap(({ size, name, count }): Label[] => {
    const [made, total] = [state.made[size] ?? 0, state.quota[size] ?? 0];
    const text = words.t('made-of', { count: made, total });
    return [
      { text: sizeName(size), box: name, size: name.h * 0.72, color: '#6d4c2c' },
      { text, box: count, size: count.h * 0.86, color: made < total ? PAPER_INK : DONE },
    ];
  });
  const bolts = layout.bolts.map(([hue, place]) => {
    const [, box] = boltIn(place);
    return {
      text: words.t('number', { number: state.supply[hue] ?? 0 }),
      box,
      size: Math.min(17, box.h * 0.85, box.w * 0.66),
    };
  });
  const tools = state.tools.flatMap((tool, slot) => {
    const [, box] = pictureAndWords(inset(layout.slots[slot], 4), SLOT_WORDS);
    return tool && box ? [{ text: words.tool(tool), box, size: 15, color: PAPER }] : [];
  });
  return [
    { text: words.t('next'), box: titleOf(layout.next), size: 13 },
    { text: words.t('order'), box: titleOf(layout.order), size: 13, color: PAPER_INK },
    { text: words.t('recycle'), box: name, size: 15 },
    { text: words.recyclesLeft(), box: count, size: 12 },
    ...order,
    ...bolts,
    ...tools,
  ].map((label) => ({ ...label, echo: true }));
}
