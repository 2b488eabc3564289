/** Paints Marlin's cutting table, and all that is on it. */
import { type Cell, cellsIn } from '../../core/grid.js';
import { range } from '../../core/lists.js';
import { sizeOf } from '../../core/marlin/card.js';
import { squaresOn } from '../../core/marlin/cloth.js';
import { HEIGHT, WIDTH } from '../../core/marlin/levels.js';
import { extentOf } from '../../core/marlin/piece.js';
import type { Change, Cleared, MarlinState, Piece, Square } from '../../core/marlin/state.js';
import { around, between, type Box, box, centerOf, inset } from '../../kit/paint/box.js';
import type { Brush } from '../../kit/paint/brush.js';
import { fade, mix, shade } from '../../kit/paint/color.js';
import { GILT, PAPER_INK } from '../../kit/paint/inks.js';
import { easeIn, easeOut, phase, spring } from '../../kit/paint/motion.js';
import { CLOSE } from '../../kit/icons.js';
import type { Aim } from './aim.js';
import { isCloth, type Moving, type Stage } from './animate.js';
import { CHALK, drawSquares, type Look } from './art.js';
import { cellBox, type Layout } from './layout.js';
import { sizeName } from './words.js';

export interface Scene {
  readonly state: MarlinState;
  /** The falling piece, where the player has aimed it. */
  readonly piece: Piece | null;
  readonly aim?: Aim;
  readonly hint?: Aim;
  readonly cursor?: Cell;
  /** The square on the needle, and the places that it can go. */
  readonly threaded?: Cell;
  readonly openings: readonly Cell[];
  readonly moving: Moving;
}

const felt = ({ theme }: Brush): string => mix(shade(theme.wood, theme.dark ? -0.84 : -0.74), '#1d2733', 0.45);

function paintTable(brush: Brush, layout: Layout): void {
  const { frame, bed, cell } = layout;
  brush.wood(frame, cell * 0.3);
  brush.rect(inset(bed, -1), cell * 0.14).fill(brush.gradient(bed, shade(felt(brush), 0.07), felt(brush)));
  brush.stroke('#00000066', 1.5);
  for (const x of range(WIDTH)) {
    if (x % 2) brush.rect(cellBox(layout, x, 0, 1, HEIGHT)).fill('#ffffff07');
    for (let y = 1; x && y < HEIGHT; y++) {
      brush.icon('M12 4v16M4 12h16', around(cellBox(layout, x, y - 1), cell * 0.24), '#ffffff2b', 3);
    }
  }
  const tape = box(bed.x, bed.y + bed.h + cell * 0.08, bed.w, cell * 0.34);
  brush.rect(tape, 1.5).raise(brush.gradient({ ...tape, w: 0 }, '#fbe9a6', '#ecca68'), 1);
  for (let tick = 1; tick < WIDTH * 4; tick++) {
    const x = tape.x + (tick * cell) / 4;
    if (tick % 4 === 2) brush.text(String((tick + 2) / 4), { x, y: tape.y + tape.h * 0.56 }, cell * 0.3, PAPER_INK);
    else
      brush.line({ x, y: tape.y + 0.5 }, { x, y: tape.y + tape.h * (tick % 4 ? 0.3 : 0.9) }).stroke('#39220faa', 0.8);
  }
}

/** `lower` is in rows. */
const put = (brush: Brush, layout: Layout, squares: readonly Square[], look?: Look, lower = 0): void =>
  drawSquares(brush, squares, ({ x, y }) => cellBox(layout, x, y - lower), look);

const boxOf = (layout: Layout, { x, y, width, height }: Cleared): Box => cellBox(layout, x, y, width, height);

/** A finished rectangle gleams, and then flies to its line of the order. */
function drawCleared(brush: Brush, layout: Layout, rectangle: Cleared, t: number): void {
  const { x, y, width, height, color, size } = rectangle;
  const area = boxOf(layout, rectangle);
  const line = layout.entries.find((entry) => entry.size === size)?.swatch;
  const from = centerOf(area);
  const away = easeIn(phase(t, 0.35, 1));
  const at = between(from, line ? centerOf(line) : { ...from, y: from.y - layout.cell }, away);
  const squares = cellsIn(width, height).map(([dx, dy]) => ({ x: x + dx, y: y + dy, color }));
  brush.layer(1 - phase(t, line ? 0.9 : 0.5, 1), () => {
    brush.g.translate(at.x - from.x, at.y - from.y);
    brush.zoom(from, 1 + 0.07 * easeOut(phase(t, 0, 0.3)) - 0.8 * away, () => {
      put(brush, layout, squares);
      brush
        .rect(area, layout.cell * 0.15)
        .fill(fade(CHALK, 0.5 * (1 - phase(t, 0, 0.5))))
        .stroke(GILT, 3);
    });
  });
}

function drawStage(brush: Brush, layout: Layout, stage: Stage): void {
  const { tween, still, falling = [], cleared = [], leaving = [], arriving = [] } = stage;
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
      .fill('#ffffff24')
      .stroke(fade(GILT, 0.3), cell * 0.28)
      .stroke(GILT, cell * 0.09);
    const tag = around({ x: area.x + area.w / 2, y: area.y }, cell * 1.25, cell * 0.56);
    brush.rect(tag, tag.h / 2).fill(GILT);
    brush.text(sizeName(sizeOf(rectangle.width, rectangle.height)), centerOf(tag), cell * 0.42, PAPER_INK);
  }
}

function drawAim(brush: Brush, layout: Layout, aim: Aim, look: Look): void {
  const added = aim.changes.filter(isCloth);
  for (const { x, y } of aim.changes.filter(({ color }) => !color)) {
    const area = cellBox(layout, x, y);
    brush.rect(area).fill(fade(felt(brush), 0.62));
    brush.icon(CLOSE, inset(area, area.w * 0.18), CHALK, 3);
  }
  if (aim.use) brush.layer(0.88, () => put(brush, layout, added));
  put(brush, layout, added, look);
  light(brush, layout, aim);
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

export function drawTable(brush: Brush, layout: Layout, scene: Scene): void {
  const { state, piece, aim, hint, cursor, threaded, openings, moving } = scene;
  const { frame, bed, cell } = layout;
  brush.sprite('table', inset(frame, -10), () => paintTable(brush, layout));
  if (state.mode === 'tool') brush.rect(inset(bed, 2), cell * 0.12).stroke(fade(CHALK, 0.6), 1.5, [6, 6]);
  const stage = moving.stages?.find(({ tween }) => tween.t < 1);
  if (stage) drawStage(brush, layout, stage);
  else put(brush, layout, squaresOn(state.board));

  for (const place of openings) brush.oval(centerOf(cellBox(layout, ...place)), cell * 0.13).fill(GILT);
  if (aim && !(stage && aim.use)) drawAim(brush, layout, aim, 'ghost');
  if (hint && !aim?.use) drawAim(brush, layout, hint, 'hint');
  if (piece) drawPiece(brush, layout, scene, piece);
  if (threaded)
    brush
      .oval(centerOf(cellBox(layout, ...threaded)), cell * 0.42)
      .stroke(PAPER_INK, 5)
      .stroke(GILT, 3);
  if (cursor)
    brush
      .rect(cellBox(layout, ...cursor), cell * 0.16)
      .stroke(PAPER_INK, 5)
      .stroke(CHALK, 2.5);
}
