/** Paints Marlin's cutting mat, and all that is on it. */
import { type Cell, cellsIn } from '../../../core/index.js';
import {
  between,
  type Box,
  type Brush,
  centerOf,
  CLOSE,
  easeIn,
  easeOut,
  EDGE,
  fade,
  groundOf,
  inset,
  phase,
  shade,
  spring,
} from '../../../kit/index.js';
import { squaresOn } from '../rules/cloth.js';
import { extentOf } from '../rules/piece.js';
import type { Change, Cleared, MarlinState, Piece, Square } from '../rules/state.js';
import { type Aim, isCloth } from './aim.js';
import type { Frame, Moving } from './animate.js';
import { CHALK, drawSquares, type Look } from './art.js';
import type { Gap } from './gaps.js';
import { cellBox, type Layout } from './layout.js';

export interface Scene {
  readonly state: MarlinState;
  /** The falling piece, where the player has aimed it. */
  readonly piece: Piece | null;
  readonly aim?: Aim;
  /** What the aim comes to, in a few words. */
  readonly badge?: string;
  readonly hint?: Aim;
  readonly gaps: readonly Gap[];
  readonly cursor?: Cell;
  /** The square on the needle, and the places that it can go. */
  readonly threaded?: Cell;
  readonly openings: readonly Cell[];
  readonly moving: Moving;
}

/** `lower` is in rows. */
const put = (brush: Brush, layout: Layout, squares: readonly Square[], look?: Look, lower = 0): void =>
  drawSquares(brush, squares, ({ x, y }) => cellBox(layout, x, y - lower), look);

const boxOf = (layout: Layout, { x, y, width, height }: Cleared): Box => cellBox(layout, x, y, width, height);

/** A finished rectangle gleams, and then flies to its card in the order. */
function drawCleared(brush: Brush, layout: Layout, rectangle: Cleared, t: number): void {
  const { x, y, width, height, color, size } = rectangle;
  const area = boxOf(layout, rectangle);
  const line = layout.cards.find((card) => card.size === size)?.area;
  const from = centerOf(area);
  const away = easeIn(phase(t, 0.45, 1));
  const at = between(from, line ? centerOf(line) : { ...from, y: from.y - layout.cell }, away);
  const squares = cellsIn(width, height).map(([dx, dy]) => ({ x: x + dx, y: y + dy, color }));
  brush.layer(1 - phase(t, line ? 0.9 : 0.5, 1), () => {
    brush.shift(at.x - from.x, at.y - from.y);
    brush.zoom(from, 1 + 0.07 * easeOut(phase(t, 0, 0.3)) - 0.8 * away, () => {
      put(brush, layout, squares);
      brush
        .rect(area, layout.cell * 0.15)
        .fill(fade(CHALK, 0.5 * (1 - phase(t, 0, 0.5))))
        .stroke(brush.theme.highlight, 3);
    });
  });
}

function drawFrame(brush: Brush, layout: Layout, frame: Frame): void {
  const { tween, still, falling = [], cleared = [], leaving = [], arriving = [] } = frame;
  const { t } = tween;
  put(brush, layout, still);
  const distances = [...new Set(falling.map(({ rows }) => rows))];
  for (const rows of distances) {
    const squares = falling.filter((square) => square.rows === rows);
    put(brush, layout, squares, 'cloth', Math.min(rows, Math.max(...distances) * easeIn(t)));
  }
  brush.layer(1 - easeIn(t), () => put(brush, layout, leaving, 'cloth', arriving.length ? 0 : -easeIn(t)));
  brush.layer(easeOut(t), () => put(brush, layout, arriving));
  for (const rectangle of cleared) drawCleared(brush, layout, rectangle, t);
}

/** Lights the rectangles that would clear first. Later ones have no place until those have gone. */
function light(brush: Brush, layout: Layout, { cleared }: Aim): void {
  const { cell } = layout;
  for (const rectangle of cleared.filter(({ round }) => !round)) {
    const area = boxOf(layout, rectangle);
    brush
      .rect(area, cell * 0.16)
      .stroke(fade(brush.theme.highlight, 0.3), cell * 0.28)
      .stroke(brush.theme.highlight, cell * 0.09);
  }
}

function drawAim(brush: Brush, layout: Layout, aim: Aim): void {
  const added = aim.changes.filter(isCloth);
  for (const { x, y } of aim.changes.filter(({ color }) => !color)) {
    const area = cellBox(layout, x, y);
    brush.rect(area).fill(fade(groundOf(brush.theme), 0.62));
    brush.icon(CLOSE, inset(area, area.w * 0.18), CHALK, 3);
  }
  if (aim.use) brush.layer(0.88, () => put(brush, layout, added));
  put(brush, layout, added, 'ghost');
  light(brush, layout, aim);
}

/** A hint outlines the squares that it would change, and leaves them as they are. */
const drawHint = (brush: Brush, layout: Layout, { changes }: Aim): void =>
  put(
    brush,
    layout,
    changes.map((change) => ({ ...change, color: 'red' })),
    'hint',
  );

function drawGaps(brush: Brush, layout: Layout, gaps: readonly Gap[]): void {
  for (const { x, y, color, blocked } of gaps) {
    const area = cellBox(layout, x, y);
    brush.sprite(`gap ${color} ${blocked}`, area, () => {
      const dye = shade(brush.theme[color], 0.3);
      const dash = [area.w * 0.1, area.w * 0.12];
      brush.rect(inset(area, area.w * (blocked ? 0.06 : 0.14)), area.w * 0.1);
      if (blocked) brush.stroke(EDGE, area.w * 0.1, dash);
      brush.stroke(dye, area.w * 0.05, dash);
    });
  }
}

/** The badge stands over the aim, and over whatever that would clear. */
function drawBadge(brush: Brush, layout: Layout, text: string, { changes, cleared, overflows }: Aim): void {
  if (!changes.length) return;
  const { left, bottom, width, height } = extentOf(changes.map((change) => ({ ...change, color: 'red' })));
  const top = Math.max(
    bottom + height,
    ...cleared.filter(({ round }) => !round).map(({ y, height: rows }) => y + rows),
  );
  const at = centerOf(cellBox(layout, left, top > 9 ? Math.min(bottom, 9) - 1.2 : top + 0.1, width));
  brush.badge(text, at, layout.bed, overflows ? brush.theme.loss : brush.theme.gain, Math.max(13, layout.cell * 0.42));
}

function drawPiece(brush: Brush, layout: Layout, { state, moving, aim }: Scene, piece: Piece): void {
  const { left, bottom, width, height } = extentOf(piece);
  const steering = state.mode === 'drop';
  // A faint trail leads the eye down each column, from the piece to its ghost.
  for (const x of steering && aim ? new Set(piece.map((square) => square.x)) : []) {
    const rowsOf = (squares: readonly Change[] = []): number[] =>
      squares.filter((each) => each.x === x).map(({ y }) => y);
    const from = Math.max(...rowsOf(aim?.changes)) + 1;
    brush.rect(cellBox(layout, x, from, 1, Math.max(0, Math.min(...rowsOf(piece)) - from))).fill('#ffffff12');
  }
  const lower = easeOut(moving.descended?.t ?? 1) - 1;
  const center = centerOf(cellBox(layout, left, bottom, width, height));
  const scale = 0.6 + 0.4 * spring(moving.entered?.t ?? 1);
  brush.layer(steering ? 1 : 0.4, () => brush.zoom(center, scale, () => put(brush, layout, piece, 'cloth', lower)));
}

export function drawMat(brush: Brush, layout: Layout, scene: Scene): void {
  const { state, piece, aim, badge, hint, gaps, cursor, threaded, openings, moving } = scene;
  const { bed, cell } = layout;
  if (state.mode === 'tool') brush.rect(inset(bed, 2), cell * 0.12).stroke(fade(CHALK, 0.6), 1.5, [6, 6]);
  const frame = moving.frames?.find(({ tween }) => tween.t < 1);
  if (frame) drawFrame(brush, layout, frame);
  else {
    put(brush, layout, squaresOn(state.board));
    drawGaps(brush, layout, gaps);
    for (const place of openings)
      brush.oval(centerOf(cellBox(layout, ...place)), cell * 0.13).fill(brush.theme.highlight);
  }
  // While cloth is still settling, an aim would be drawn on a board that is not yet the one that it is about.
  const settled = !frame?.cleared && !(frame && aim?.use);
  if (aim && settled) drawAim(brush, layout, aim);
  if (hint && !frame) drawHint(brush, layout, hint);
  if (piece) drawPiece(brush, layout, scene, piece);
  if (aim && badge && settled) drawBadge(brush, layout, badge, aim);
  if (threaded)
    brush
      .oval(centerOf(cellBox(layout, ...threaded)), cell * 0.42)
      .stroke(EDGE, 5)
      .stroke(brush.theme.highlight, 3);
  if (cursor)
    brush
      .rect(cellBox(layout, ...cursor), cell * 0.16)
      .stroke(EDGE, 5)
      .stroke(CHALK, 2.5);
}
