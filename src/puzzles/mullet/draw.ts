/** Paints Mullet's board from the state, the shape in hand, and what is still moving. */
import type { Cell } from '../../core/grid.js';
import type { Cells } from '../../core/lattice.js';
import type { CutPreview } from '../../core/mullet/cut.js';
import { WIDTH, WINDOW } from '../../core/mullet/levels.js';
import { GONE } from '../../core/mullet/plank.js';
import type { MulletState } from '../../core/mullet/state.js';
import { around, between, box, centerOf, inset, lerp } from '../../kit/paint/box.js';
import { type Brush, noise } from '../../kit/paint/brush.js';
import { LOSS } from '../../kit/paint/inks.js';
import { easeIn, easeOut, spring, type Tween } from '../../kit/paint/motion.js';
import type { Laid } from '../../kit/hand/hand-view.js';
import { paintHeld, paintHinted, paintPicked } from '../../kit/hand/paint.js';
import { CLOSE } from '../../kit/icons.js';
import { paintBench, paintCrack, paintShape, paintSquare, stain } from './art.js';
import { type Layout, PEEK, shelfPlace } from './layout.js';

interface Leaving {
  readonly tween: Tween;
  readonly cells: Cells;
  readonly letters: string;
}

export interface Moving {
  /** The piece flies to the shelf, the waste falls, the plank comes down, and a new shape springs up. */
  readonly piece?: Leaving;
  readonly waste?: Leaving;
  readonly advance?: { readonly tween: Tween; readonly rows: number };
  readonly dealt?: { readonly tween: Tween; readonly slot: number };
}

export interface Scene {
  readonly state: MulletState;
  readonly held?: Laid;
  readonly hinted?: Laid;
  /** What the shape in hand, or else the hint's, would do, if it is legal. */
  readonly preview?: CutPreview;
  /** The slots whose shape fits nowhere. */
  readonly stuck: readonly boolean[];
  readonly moving: Moving;
}

function paintCell(brush: Brush, { grid, darkest }: Layout, [x, y]: Cell, letter: string, look: number): void {
  const corner = grid.point([x, y + 1]);
  paintSquare(brush, box(corner.x, corner.y, grid.unit), letter, darkest, look % 3);
}

function paintPlank(brush: Brush, layout: Layout, { state: { plank, cracks }, moving: { advance } }: Scene): void {
  const { field, grid } = layout;
  const peek = box(field.x, field.y - grid.unit * PEEK, field.w, grid.unit * PEEK);
  brush.layer(1, () => {
    brush.clip({ ...peek, h: peek.h + field.h });
    if (advance) brush.g.translate(0, -advance.rows * grid.unit * (1 - easeOut(advance.tween.t)));
    plank
      .slice(0, WINDOW + 1)
      .forEach((row, y) =>
        [...row].forEach(
          (letter, x) => letter === GONE || paintCell(brush, layout, [x, y], letter, x * 2 + plank.length - y),
        ),
      );
    for (const crack of cracks) if (crack[1] <= WINDOW) paintCrack(brush, grid, crack);
  });
  brush.rect(peek).fill(brush.gradient({ ...peek, w: 0 }, '#1e130ce6', '#1e130c80'));
  brush.line(field, { ...field, x: field.x + field.w }).stroke('#fff1d6b0', 1.5, [5, 5]);
}

function paintMap(brush: Brush, { map, darkest }: Layout, { plank }: MulletState): void {
  const area = inset(
    map.bounds([
      [0, 0],
      [WIDTH - 1, 34],
    ]),
    -3,
  );
  brush.sprite(`map ${plank}`, area, () => {
    // The far end stays put, so the gap below shows how far the work has come.
    const done = 35 - plank.length;
    plank.forEach((row, y) =>
      [...row].forEach(
        (letter, x) => letter === GONE || map.area(brush, [[x, y + done]]).fill(stain(Number(letter) || 0, darkest)),
      ),
    );
    const shown = map.bounds([
      [0, Math.min(done, 34)],
      [WIDTH - 1, Math.min(done + WINDOW - 1, 34)],
    ]);
    brush.rect(inset(shown, -1), 2).stroke(brush.theme.accent, 2);
  });
}

function paintShelf(brush: Brush, layout: Layout, { state: { pieces, run }, moving }: Scene): void {
  const landed = pieces.length - ((moving.piece?.tween.t ?? 1) < 1 ? 1 : 0);
  pieces.slice(0, landed).forEach(({ cells, varnish }, i) => {
    const place = shelfPlace(layout, pieces.length, i);
    // The pieces of the run stand on a gold ground.
    if (i >= pieces.length - run.length) brush.rect(inset(place, 0.5), 4).fill('#ffd23f66');
    brush.sprite(`piece ${varnish} ${cells}`, place, () =>
      paintShape(
        brush,
        layout.grid.fitted(cells, inset(place, place.w * 0.1), place.w / 4),
        cells,
        stain(varnish, layout.darkest),
      ),
    );
  });
}

function paintPreview(brush: Brush, { grid, rungs }: Layout, { dropped, varnish }: CutPreview): void {
  for (const cell of dropped.filter(([, y]) => y < WINDOW)) {
    grid.area(brush, [cell]).fill('#1c0e04a8');
    brush.icon(CLOSE, around(grid.center([cell]), grid.unit * 0.7), LOSS, 3);
  }
  const rung = rungs.find((each) => each.varnish === varnish);
  if (rung) brush.rect(inset(rung.swatch, -2), 4).stroke(brush.theme.accent, 3);
}

function paintLeaving(brush: Brush, layout: Layout, { state: { pieces }, moving: { piece, waste } }: Scene): void {
  const { grid } = layout;
  if (waste && waste.tween.t < 1) {
    const fall = easeIn(waste.tween.t);
    waste.cells.forEach((cell, i) =>
      brush.layer(cell[1] > WINDOW ? 0 : 1 - fall, () => {
        brush.g.translate(0, fall * grid.unit * 3);
        brush.zoom(
          grid.center([cell]),
          1,
          () => paintCell(brush, layout, cell, waste.letters[i], i),
          (noise(i) - 0.5) * fall * 2,
        );
      }),
    );
  }
  if (!piece || piece.tween.t === 1) return;
  const t = easeIn(piece.tween.t);
  const [from, place] = [grid.center(piece.cells), shelfPlace(layout, pieces.length, pieces.length - 1)];
  const at = between(from, centerOf(place), t);
  brush.g.translate(at.x - from.x, at.y - from.y);
  brush.zoom(from, lerp(1.04, place.w / 4 / grid.unit, t), () => {
    piece.cells.forEach((cell, i) => paintCell(brush, layout, cell, piece.letters[i], i));
    grid.outline(brush, piece.cells).stroke('#fff1d6', 3, [3, 4]);
  });
}

export function draw(brush: Brush, layout: Layout, scene: Scene): void {
  const { state, held, hinted, preview, stuck, moving } = scene;
  const { grid, darkest } = layout;
  brush.sprite('bench', layout.size, () => paintBench(brush, layout));
  paintPlank(brush, layout, scene);
  paintMap(brush, layout, state);
  paintShelf(brush, layout, scene);
  for (const { varnish, swatch } of layout.rungs) paintSquare(brush, swatch, String(varnish), darkest);

  layout.slots.forEach((place, slot) => {
    const cells = held?.slot === slot ? held.cells : state.tray[slot];
    const fitted = grid.fitted(cells, inset(place, place.w * 0.1), Math.min(place.w, place.h) / 4.2);
    const paint = (): void => brush.sprite(`shape ${cells}`, place, () => paintShape(brush, fitted, cells, '#e9b85f'));
    if (held?.slot === slot) paintPicked(brush, place);
    const scale = moving.dealt?.slot === slot ? spring(moving.dealt.tween.t) : 1;
    brush.layer(stuck[slot] ? 0.3 : 1, () => brush.zoom(centerOf(place), scale, paint));
  });

  if (preview) paintPreview(brush, layout, preview);
  if (hinted) paintHinted(brush, grid, hinted.cells);
  if (held) grid.area(brush, held.cells).fill('#ffffff2b');
  if (held) paintHeld(brush, grid, held.cells, !!preview);
  paintLeaving(brush, layout, scene);
}
