/** Paints Mackerel's board from the state, what is being aimed, and what is still moving. */
import { clamp } from '../../../core/index.js';
import {
  around,
  between,
  type Box,
  box,
  type Brush,
  centerOf,
  CLOSE,
  easeIn,
  EDGE,
  fade,
  inset,
  phase,
  SCISSORS,
  spring,
  type Translate,
  type Tween,
} from '../../../kit/index.js';
import { LOOM_ROWS } from '../rules/levels.js';
import { joined } from '../rules/loom.js';
import type { Color, MackerelMove, MackerelState } from '../rules/state.js';
import { paintBead, paintInch, paintSpool } from './art.js';
import { paintCount, paintGhost, paintTrim } from './draw-thread.js';
import { paintDish, paintReed, paintRoll } from './fittings.js';
import { bestMatch } from './forecast.js';
import { inchBox, type Layout, rowsBox } from './layout.js';
import { type Thread, threadOf, type Trim } from './thread.js';

export interface Moving {
  /** The last spool runs out, inch by inch. Its count stays on the cloth until the next move. */
  readonly weave?: { readonly tween: Tween; readonly thread: Thread };
  /** Rows hold for a moment, and fly to the top beam. Then those above them come down. */
  readonly cut?: {
    readonly tween: Tween;
    readonly row: number;
    readonly rows: readonly Color[];
    readonly width: number;
  };
  /** New spools and beads spring up in their places. */
  readonly dealt?: { readonly tween: Tween; readonly spools: readonly number[]; readonly bead?: number };
}

/** A move that is shown on the loom before it is made, with a few words on what it comes to. */
export interface Aim {
  readonly move: MackerelMove;
  readonly badge?: { readonly text: string; readonly points: number };
}

export interface Scene {
  readonly state: MackerelState;
  readonly trims: readonly Trim[];

  readonly aim?: Aim;
  /** The places that are lifted, and those that cannot be used with what is in hand. */
  readonly lifted: readonly Box[];
  readonly dimmed: readonly Box[];
  readonly moving: Moving;
  readonly t: Translate;
}

/** The share of a cut's motion for which the rows stay where they are. */
export const CUT_HOLD = 0.35;

const inchesRun = ({ tween, thread }: NonNullable<Moving['weave']>): number =>
  Math.ceil(tween.t * thread.inches.length);

function paintRow(
  brush: Brush,
  layout: Layout,
  width: number,
  row: number,
  color: Color,
  inches: number = width,
): void {
  for (let inch = 0; inch < inches; inch++) paintInch(brush, inchBox(layout, width, row, inch), color);
}

function paintCloth(brush: Brush, layout: Layout, { state, trims, moving: { weave, cut } }: Scene): void {
  const { width, rows, partial } = state;
  const next = weave?.thread.inches[inchesRun(weave)];
  const woven = next ? next.row * width + next.along : rows.length * width + (partial?.inches ?? 0);
  const lift = cut ? cut.rows.length * layout.rowHeight * (1 - easeIn(phase(cut.tween.t, 0.55, 1))) : 0;
  paintReed(brush, layout, woven / width + lift / layout.rowHeight);
  const lifted = (row: number, paint: () => void): void =>
    brush.layer(1, () => {
      if (cut && row >= cut.row) brush.shift(0, -lift);
      paint();
    });
  [...rows, ...(partial ? [partial.color] : [])].forEach((color, row) =>
    lifted(row, () => paintRow(brush, layout, width, row, color, clamp(woven - row * width, 0, width))),
  );
  for (const trim of trims) {
    if (trim.row * width + trim.along <= woven) lifted(trim.row, () => paintTrim(brush, layout, width, trim));
  }
  if (!cut || cut.tween.t === 1) return;
  const flown = easeIn(phase(cut.tween.t, CUT_HOLD, 1));
  const from = centerOf(rowsBox(layout, cut.width, cut.row, cut.rows.length));
  const at = between(from, centerOf(layout.roll), flown);
  brush.layer(1 - flown / 2, () => {
    brush.shift(at.x - from.x, at.y - from.y);
    brush.zoom(from, 1 - flown * 0.9, () =>
      cut.rows.forEach((color, i) => paintRow(brush, layout, cut.width, cut.row + i, color)),
    );
  });
}

/** The inches that the row in hand still lacks, so that they can be counted. */
function paintGaps(brush: Brush, layout: Layout, { width, rows, partial, tray }: MackerelState): void {
  if (rows.length === LOOM_ROWS || !tray.length) return;
  for (let inch = partial?.inches ?? 0; inch < width; inch++) {
    const area = inchBox(layout, width, rows.length, inch);
    brush.sprite('gap', area, () => brush.rect(inset(area, 2.5), 4).fill('#0e0c1260').stroke('#ffffff', 1.4, [3, 4]));
  }
}

function crossOut(brush: Brush, layout: Layout, { width, rows, partial }: MackerelState): void {
  for (let inch = 0; inch < (partial?.inches ?? 0); inch++) {
    const area = inchBox(layout, width, rows.length, inch);
    brush.rect(area).fill('#000000a0');
    brush.icon(CLOSE, around(centerOf(area), area.h), brush.theme.loss, 3);
  }
}

function paintFrame(brush: Brush, area: Box, solid: boolean): void {
  brush
    .rect(inset(area, -1), 5)
    .stroke(EDGE, 6)
    .stroke(brush.theme.highlight, 3, solid ? [] : [7, 6]);
}

/** Paints a move on the loom, and returns the row above which its badge goes. */
function paintMove(brush: Brush, layout: Layout, { state, t }: Scene, move: MackerelMove): number {
  const { width, rows, pattern, partial, tray } = state;
  if (move.type === 'resize') {
    paintFrame(brush, rowsBox(layout, move.width, 0, LOOM_ROWS), false);
    return rows.length;
  }
  if (move.type === 'take') {
    paintFrame(brush, rowsBox(layout, width, move.row, pattern.length), true);
    return move.row + pattern.length - 1;
  }
  if (move.type === 'snip') {
    const { x, y, w, h } = rowsBox(layout, width, move.row, rows.length - move.row);
    brush.rect(box(x, y, w, h)).fill('#ffffff4d');
    crossOut(brush, layout, state);
    brush
      .line({ x, y: y + h }, { x: x + w, y: y + h })
      .stroke(EDGE, 5)
      .stroke('#ffffff', 2, [6, 6]);
    const handle = around({ x: x - 8, y: y + h }, 22);
    brush.oval(centerOf(handle), 14).fill('#ffffff').stroke(EDGE, 1.5);
    brush.icon(SCISSORS, handle, EDGE);
    return rows.length;
  }
  const thread = threadOf(state, move.type === 'weave' ? tray[move.spool] : joined(state, move.first, move.second));
  paintGhost(brush, layout, width, thread);
  if (partial && partial.color !== thread.color) crossOut(brush, layout, state);
  paintCount(brush, layout, width, thread, Infinity, t, true);
  return (thread.inches.at(-1)?.row ?? 0) + 1;
}

function paintAim(brush: Brush, layout: Layout, scene: Scene): void {
  const { state, aim, moving, t } = scene;
  const match = bestMatch(state);
  if (match !== undefined && aim?.move.type !== 'take')
    paintFrame(brush, rowsBox(layout, state.width, match, state.pattern.length), false);
  if (!aim) {
    if (moving.weave && match === undefined)
      paintCount(brush, layout, state.width, moving.weave.thread, Infinity, t, state.difficulty < 3);
    return;
  }
  const row = paintMove(brush, layout, scene, aim.move);
  if (!aim.badge) return;
  const { text, points } = aim.badge;
  // Near the top of the loom there is no room above the move, so the badge goes under it.
  const at = centerOf(rowsBox(layout, state.width, row < LOOM_ROWS - 1 ? row + 1.3 : 1));
  const color = [brush.theme.loss, '#ffffff', brush.theme.gain][Math.sign(points) + 1];
  brush.badge(text, at, layout.loom, color, Math.max(15, layout.rowHeight * 0.45));
}

function paintPattern(brush: Brush, { swatch, card }: Layout, state: MackerelState): void {
  const stripe = Math.min(swatch.h / state.pattern.length, swatch.w * 0.62);
  const foot = swatch.y + (swatch.h + stripe * state.pattern.length) / 2;
  const w = Math.min(swatch.w, stripe * 1.8);
  state.pattern.forEach((color, row) =>
    paintInch(brush, box(swatch.x + (swatch.w - w) / 2, foot - (row + 1) * stripe, w, stripe), color),
  );
  if (bestMatch(state) !== undefined) paintFrame(brush, inset(card, 2), true);
}

export function draw(brush: Brush, layout: Layout, scene: Scene): void {
  const { state, lifted, dimmed, moving, t } = scene;
  const { weave, cut, dealt } = moving;
  const flying = cut && cut.tween.t < 1 ? cut.rows.length : 0;
  paintRoll(brush, layout, state, state.cut - flying);
  paintDish(brush, layout.beads.slice(0, state.beads.length));

  const weaving = weave && weave.tween.t < 1;
  if (!weaving && !flying) paintGaps(brush, layout, state);
  paintCloth(brush, layout, scene);
  if (weaving) paintCount(brush, layout, state.width, weave.thread, inchesRun(weave), t, false);
  else if (!flying) paintAim(brush, layout, scene);
  paintPattern(brush, layout, state);

  const place = (area: Box, fresh: boolean, paint: () => void): void => {
    const { highlight, radius } = brush.theme;
    if (lifted.includes(area)) brush.rect(inset(area, 1), radius).fill(fade(highlight, 0.3)).stroke(highlight, 2);
    brush.layer(dimmed.includes(area) ? 0.3 : 1, () =>
      brush.zoom(centerOf(area), fresh && dealt ? spring(dealt.tween.t) : 1, paint),
    );
  };
  state.tray.forEach((spool, i) =>
    place(layout.spools[i], !!dealt?.spools.includes(i), () => paintSpool(brush, layout.spools[i], spool)),
  );
  state.beads.forEach((bead, i) =>
    place(layout.beads[i], dealt?.bead === i, () => paintBead(brush, layout.beads[i], bead)),
  );
}
