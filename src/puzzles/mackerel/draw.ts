/** Paints Mackerel's board from the state, what is being aimed, and what is still moving. */
import { clamp } from '../../core/lists.js';
import { levelOf } from '../../core/mackerel/levels.js';
import { matchingRows, weaving } from '../../core/mackerel/loom.js';
import type { Color, MackerelState, Spool } from '../../core/mackerel/state.js';
import { around, type Box, box, centerOf, inset } from '../../kit/paint/box.js';
import type { Brush } from '../../kit/paint/brush.js';
import { EDGE, GAIN, GILT, LOSS, PAPER } from '../../kit/paint/inks.js';
import { easeIn, easeOut, spring, type Tween } from '../../kit/paint/motion.js';
import { inUnits } from '../../kit/paint/units.js';
import { SCISSORS, STAR } from '../../kit/icons.js';
import { paintBead, paintInch, paintSpool, paintWorkbench } from './art.js';
import { type Layout, rowsBox } from './layout.js';

/** What the loom shows before a move is made. */
export type Aim =
  { readonly spool: Spool } | { readonly take: number } | { readonly snip: number } | { readonly width: number };

export interface Moving {
  /** New cloth appears, after the inches that were there already. */
  readonly weave?: { readonly tween: Tween; readonly from: number };
  /** Rows leave, and those above them come down. */
  readonly cut?: {
    readonly tween: Tween;
    readonly row: number;
    readonly rows: readonly Color[];
    readonly width: number;
  };
  /** New spools and beads spring up in their places. */
  readonly dealt?: { readonly tween: Tween; readonly spools: readonly number[]; readonly bead?: number };
}

export interface Scene {
  readonly state: MackerelState;
  readonly aim?: Aim;
  /** The places that are lifted, and those that cannot be used with what is in hand. */
  readonly lifted: readonly Box[];
  readonly dimmed: readonly Box[];
  readonly moving: Moving;
}

function paintRow(
  brush: Brush,
  layout: Layout,
  width: number,
  row: number,
  color: Color,
  to: number,
  from: number = 0,
): void {
  const { x, y, h } = rowsBox(layout, width, row);
  for (let i = from; i < to; i++) paintInch(brush, box(x + i * layout.inch, y, layout.inch, h), color);
}

function paintCloth(brush: Brush, layout: Layout, { state, moving: { weave, cut } }: Scene): void {
  const { width, rows, partial } = state;
  const total = rows.length * width + (partial?.inches ?? 0);
  const shown = weave ? weave.from + (total - weave.from) * weave.tween.t : total;
  const lift = cut ? cut.rows.length * (1 - easeIn(cut.tween.t)) : 0;
  [...rows, ...(partial ? [partial.color] : [])].forEach((color, row) => {
    const inches = Math.ceil(clamp(shown - row * width, 0, width));
    paintRow(brush, layout, width, row + (cut && row >= cut.row ? lift : 0), color, inches);
  });

  // The shuttle rests where the next inch will go.
  const row = Math.floor(shown / width);
  if (row < 10 && !lift && state.tray.length) {
    const { x, y, h } = rowsBox(layout, width, row);
    const length = Math.min(layout.inch * 0.92, h * 1.7);
    const at = { x: x + (shown % width) * layout.inch + length / 2 + 1, y: y + h / 2 };
    const hull = [-1, -0.45, 0.45, 1, 0.45, -0.45].map((u, i) => ({
      x: at.x + (u * length) / 2,
      y: at.y + (i % 3 ? (i < 3 ? -1 : 1) * h * 0.17 : 0),
    }));
    brush.polygon(hull).fill('#e6bd80').stroke('#e6bd80', 2);
    brush.rect(around(at, length * 0.42, h * 0.17), 3).fill(partial ? brush.theme[partial.color] : '#5d3518');
  }
  if (!cut || cut.tween.t === 1) return;
  brush.layer(1 - easeIn(cut.tween.t), () => {
    const center = centerOf(rowsBox(layout, cut.width, cut.row, cut.rows.length));
    const leaving = (): void =>
      cut.rows.forEach((color, i) => paintRow(brush, layout, cut.width, cut.row + i, color, cut.width));
    brush.g.translate(easeOut(cut.tween.t) * layout.inch * 1.5, 0);
    brush.zoom(center, 1 + cut.tween.t * 0.1, leaving, cut.tween.t * 0.15);
  });
}

function crossOut(brush: Brush, layout: Layout, { width, rows, partial }: MackerelState): void {
  const { x, y, h } = rowsBox(layout, width, rows.length);
  for (let i = 0; i < (partial?.inches ?? 0); i++) {
    const area = box(x + i * layout.inch, y, layout.inch, h);
    brush.rect(area).fill('#000000a0');
    brush.icon('M6 6l12 12M18 6L6 18', around(centerOf(area), h * 0.8), LOSS, 3);
  }
}

function paintWeaving(brush: Brush, layout: Layout, state: MackerelState, spool: Spool): void {
  const { width, rows } = state;
  const { finished, partial, unpicked, perfect } = weaving(state, spool);
  const kept = unpicked ? 0 : (state.partial?.inches ?? 0);
  for (let i = 0; i <= finished; i++) {
    const [from, to] = [i ? 0 : kept, i < finished ? width : (partial?.inches ?? 0)];
    if (to <= from) continue;
    const { x, y, h } = rowsBox(layout, width, rows.length + i);
    brush.layer(0.72, () => paintRow(brush, layout, width, rows.length + i, spool.color, to, from));
    const area = inset(box(x + from * layout.inch, y, (to - from) * layout.inch, h), 1);
    brush.rect(area, 3).stroke(perfect ? GAIN : '#ffffff', 2, perfect ? [] : [4, 5]);
  }
  if (unpicked) crossOut(brush, layout, state);
  if (!perfect) return;
  const { x, y, w, h } = rowsBox(layout, width, rows.length + finished - 1);
  const badge = around({ x: x + w, y: y + h / 2 }, Math.min(h, 26));
  brush.oval(centerOf(badge), badge.w / 2).fill(GAIN);
  brush.icon('M6 13l4 4 8-9', badge, '#0c3d1a', 3);
}

function paintAim(brush: Brush, layout: Layout, { state, aim }: Scene): void {
  const { width, rows, pattern } = state;
  const take = aim && 'take' in aim ? aim.take : undefined;
  for (const row of take === undefined ? matchingRows(state).slice(0, 1) : [take]) {
    const area = inset(rowsBox(layout, width, row, pattern.length), -1);
    brush
      .rect(area, 5)
      .stroke(EDGE, 6)
      .stroke(GILT, 3, row === take ? [] : [7, 6]);
    if (row === take) brush.fill('#ffffff30');
  }
  if (aim && 'spool' in aim) paintWeaving(brush, layout, state, aim.spool);
  if (aim && 'width' in aim) brush.rect(rowsBox(layout, aim.width, 0, 10), 3).stroke(GILT, 2, [7, 6]);
  if (!aim || !('snip' in aim)) return;
  const { x, y, w, h } = rowsBox(layout, width, aim.snip, rows.length - aim.snip);
  brush.rect(box(x, y, w, h)).fill('#ffffff4d');
  crossOut(brush, layout, state);
  brush
    .line({ x, y: y + h }, { x: x + w, y: y + h })
    .stroke(EDGE, 5)
    .stroke('#ffffff', 2, [6, 6]);
  const handle = around({ x: x + 2, y: y + h }, 24);
  brush.oval(centerOf(handle), 15).fill(PAPER).stroke(EDGE, 1.5);
  brush.icon(SCISSORS, handle, EDGE);
}

function paintStars(brush: Brush, { loom, beam }: Layout, state: MackerelState): void {
  const { stars, target } = levelOf(state);
  const size = Math.min(beam * 1.35, (loom.w - beam * 3) / stars);
  for (let i = 0; i < stars; i++) {
    const area = around(
      { x: loom.x + loom.w / 2 + (i - (stars - 1) / 2) * size * 1.08, y: loom.y + beam * 0.92 },
      size,
    );
    const share = clamp((state.cut * stars) / target - i, 0, 1);
    brush.sprite(`star ${share}`, area, () =>
      inUnits(brush, area, () => {
        brush.g.clip(new Path2D(STAR));
        brush.rect(box(0, 0, 24)).fill('#2b160899');
        brush.rect(box(3, 0, 18 * share, 24)).fill(GILT);
      }),
    );
  }
}

export function draw(brush: Brush, layout: Layout, scene: Scene): void {
  const { state, lifted, dimmed, moving } = scene;
  const { swatch, loom, tray, card } = layout;
  const all = inset(
    box(0, 0, Math.max(tray.x + tray.w, card.x + card.w), Math.max(tray.y + tray.h, loom.y + loom.h)),
    -10,
  );
  brush.sprite(`bench ${state.width}`, all, () => paintWorkbench(brush, layout, state.width));
  paintStars(brush, layout, state);
  paintCloth(brush, layout, scene);
  if ((moving.weave?.tween.t ?? 1) === 1 && (moving.cut?.tween.t ?? 1) === 1) paintAim(brush, layout, scene);

  const stripe = Math.min(swatch.h / state.pattern.length, swatch.w * 0.42);
  const foot = swatch.y + (swatch.h + stripe * state.pattern.length) / 2;
  state.pattern.forEach((color, row) => {
    for (const i of [0, 1])
      paintInch(brush, box(swatch.x + (i * swatch.w) / 2, foot - (row + 1) * stripe, swatch.w / 2, stripe), color);
  });
  if (matchingRows(state).length) brush.rect(card, 6).stroke(EDGE, 5).stroke(GILT, 3);

  const place = (area: Box, fresh: boolean, paint: () => void): void => {
    const scale = fresh && moving.dealt ? spring(moving.dealt.tween.t) : 1;
    if (lifted.includes(area)) brush.rect(inset(area, 2), 8).fill('#ffe9a873').stroke(GILT, 2);
    brush.layer(dimmed.includes(area) ? 0.3 : 1, () => brush.zoom(centerOf(area), scale, paint));
  };
  state.tray.forEach((spool, i) =>
    place(layout.spools[i], !!moving.dealt?.spools.includes(i), () => paintSpool(brush, layout.spools[i], spool)),
  );
  state.beads.forEach((bead, i) =>
    place(layout.beads[i], moving.dealt?.bead === i, () => paintBead(brush, layout.beads[i], bead)),
  );
}
