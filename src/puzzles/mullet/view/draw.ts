/** Paints Mullet's board from the state, the shape in hand, and what is still moving. */
import { type Cell, type Cells, cellsIn } from '../../../core/index.js';
import {
  around,
  between,
  type Box,
  box,
  type Brush,
  centerOf,
  CLOSE,
  type Dealt,
  easeIn,
  easeOut,
  EDGE,
  fade,
  type HandScene,
  inset,
  lerp,
  markOn,
  mix,
  noise,
  paintLabel,
  paintOutlines,
  paintSlots,
  phase,
  shade,
  type Tween,
} from '../../../kit/index.js';
import type { CutPreview } from '../rules/cut.js';
import { GOLD, LENGTH, WIDTH, WINDOW } from '../rules/levels.js';
import { isWood, lettersAt } from '../rules/plank.js';
import type { MulletState } from '../rules/state.js';
import { GRAIN_ROWS, paintCrack, paintGrain, paintShape, paintSign, stain } from './art.js';
import { type Layout, shelfPlace } from './layout.js';

/** The share of a piece's time in which it lifts and is varnished, before it flies to the shelf. */
export const VARNISHING = 0.45;

interface Leaving {
  readonly tween: Tween;
  readonly cells: Cells;
  readonly letters: string;
}

/** The piece is varnished and flies to the shelf, the waste falls, the plank comes down, and a new shape springs up. */
export interface Moving {
  readonly piece?: Leaving & { readonly varnish: number };
  readonly waste?: Leaving;
  readonly advance?: { readonly tween: Tween; readonly rows: number };
  readonly dealt?: Dealt;
}

export interface Scene extends HandScene, Moving {
  readonly state: MulletState;
  /** What the previewed shape would do. */
  readonly preview?: CutPreview;
  /** What a piece of each rung's varnish would score. */
  readonly worths: readonly string[];
  /** Whether each slot's shape fits nowhere. */
  readonly stuck: readonly boolean[];
}

const SHOWN = /* @__PURE__ */ cellsIn(WIDTH, WINDOW + 1);

const varnishOf = (letter: string): number => Number(letter) || 0;
const squareOf = ({ grid }: Layout, [x, y]: Cell): Box =>
  box(grid.origin.x + x * grid.unit, grid.origin.y - (y + 1) * grid.unit, grid.unit);

/** Lays grain on what a sprite holds so far. It is fixed to the plank, which has `length` rows left, and moves with it. */
function paintGrainOn(brush: Brush, { grid, field }: Layout, length: number): void {
  const [h, gone] = [GRAIN_ROWS * grid.unit, (LENGTH - length) % GRAIN_ROWS];
  brush.layer(brush.theme.texture, () => {
    brush.g.globalCompositeOperation = 'source-atop';
    for (const tile of [1, 2]) paintGrain(brush, box(field.x, grid.origin.y + gone * grid.unit - tile * h, field.w, h));
  });
}

/** Paints into a sprite squares of wood as one board, with a thickness and a lit edge. */
function paintWood(brush: Brush, layout: Layout, cells: Cells, letters: string, length: number): void {
  const { grid } = layout;
  const colorOf = (i: number): string => stain(brush.theme, varnishOf(letters[i]), layout.darkest);
  cells.forEach((cell, i) => brush.rect(inset(squareOf(layout, cell), -0.3)).fill(colorOf(i)));
  paintGrainOn(brush, layout, length);
  brush.layer(1, () => {
    brush.g.globalCompositeOperation = 'destination-over';
    brush.shift(grid.unit * 0.04, grid.unit * 0.11);
    for (const cell of cells) brush.rect(inset(squareOf(layout, cell), -0.5)).fill(shade(brush.theme.wood, -0.62));
  });
  for (const square of cells.map((cell) => squareOf(layout, cell))) {
    for (const seam of [{ w: 1 }, { h: 1 }]) brush.rect({ ...square, ...seam }).fill('#2a120618');
  }
  grid.outline(brush, cells).stroke('#ffffff70', 1.2);
  cells.forEach((cell, i) => paintSign(brush, squareOf(layout, cell), varnishOf(letters[i]), colorOf(i)));
}

/** The room that some squares of wood take, with their thickness. */
const roomFor = ({ grid }: Layout, cells: Cells): Box => inset(grid.bounds(cells), -grid.unit / 6);

function paintPlank(brush: Brush, layout: Layout, { state: { plank, cracks }, advance }: Scene): void {
  const { field, grid, bench } = layout;
  const paint = (): void => {
    const cells = SHOWN.filter((cell) => isWood(plank, cell));
    paintWood(brush, layout, cells, lettersAt(plank, cells), plank.length);
    for (const crack of cracks) if (crack[1] <= WINDOW) paintCrack(brush, grid, crack);
  };
  brush.layer(1, () => {
    brush.clip(bench);
    if (advance) brush.shift(0, -advance.rows * grid.unit * (1 - easeOut(advance.tween.t)));
    brush.sprite('plank', roomFor(layout, [SHOWN[0], [WIDTH - 1, WINDOW]]), paint, `${plank} ${cracks}`);
  });
  if (plank.length <= WINDOW) return;
  // The wood beyond the window cannot be cut yet, and lies in shadow.
  brush.rect(box(field.x - 1, bench.y, field.w + 3, field.y - bench.y)).fill(fade(EDGE, 0.62));
  brush.line(field, { ...field, x: field.x + field.w }).stroke('#ffffffb0', 1.5, [5, 5]);
}

/** The ruler is the whole plank's length. Its far end stays put, and a frame marks the window. */
function paintRuler(brush: Brush, { ruler }: Layout, { plank }: MulletState): void {
  const { x, y, w, h } = ruler;
  const row = h / LENGTH;
  const shown = Math.min(WINDOW, plank.length);
  brush.rect(ruler, 2).fill('#00000045');
  brush.rect({ ...ruler, h: row * plank.length }, 2).fill(shade(brush.theme.wood, 0.35));
  brush.sprite('ticks', ruler, () => {
    for (let i = 1; i < LENGTH; i++) brush.rect(box(x, y + i * row, w * (i % 5 ? 0.35 : 0.7), 1)).fill('#00000090');
  });
  brush.rect(box(x - 1, y + row * (plank.length - shown), w + 2, row * shown), 3).stroke('#ffffff', 2);
}

function paintShelf(brush: Brush, layout: Layout, { state: { pieces, run }, piece }: Scene): void {
  const landed = pieces.length - ((piece?.tween.t ?? 1) < 1 ? 1 : 0);
  pieces.slice(0, landed).forEach(({ cells, varnish }, i) => {
    const place = shelfPlace(layout, pieces.length, i);
    // The pieces of the run stand on one lit band.
    if (i >= pieces.length - run.length) brush.rect(inset(place, 0, 1)).fill(fade(brush.theme.accent, 0.22));
    brush.sprite(`piece ${varnish} ${cells}`, place, () => {
      const fitted = layout.grid.fitted(cells, inset(place, place.w * 0.1, place.h * 0.12), place.w / 4);
      paintShape(brush, fitted, cells, stain(brush.theme, varnish, layout.darkest));
    });
  });
}

/** The shape takes the varnish that wins, whose numerals stand out, and what would drop is crossed. */
function paintPreview(brush: Brush, layout: Layout, { state: { plank }, held, previewed, preview }: Scene): void {
  if (!preview || !previewed) return;
  const { grid, rungs, darkest } = layout;
  const { varnish, dropped } = preview;
  // A hint is only outlined, so that the squares which a lesson names can be seen as they are.
  if (previewed === held) {
    const color = stain(brush.theme, varnish, darkest);
    const paint = (): void => {
      grid.area(brush, held.cells).fill(fade(color, 0.9));
      paintGrainOn(brush, layout, plank.length);
    };
    brush.sprite('tint', grid.bounds(held.cells), paint, `${held.cells} ${color} ${plank.length}`);
    for (const cell of held.cells) {
      const own = varnishOf(lettersAt(plank, [cell]));
      const wins = own === varnish || varnish === GOLD;
      brush.layer(wins ? 1 : 0.55, () => paintSign(brush, squareOf(layout, cell), own, color, wins ? 0.52 : 0.3));
    }
  }
  for (const cell of dropped.filter(([, y]) => y < WINDOW)) {
    // A knot that drops is no waste, so it is only dimmed.
    const wasted = varnishOf(lettersAt(plank, [cell])) > 0;
    grid.area(brush, [cell]).fill(fade(EDGE, wasted ? 0.62 : 0.25));
    if (wasted) brush.icon(CLOSE, around(grid.center([cell]), grid.unit * 0.7), brush.theme.loss, 3);
  }
  const rung = rungs.find((each) => each.varnish === varnish);
  if (rung) brush.rect(inset(rung.swatch, -1.5), brush.theme.radius / 2).stroke(brush.theme.accent, 3);
}

function paintLeaving(brush: Brush, layout: Layout, { state: { pieces, plank }, piece, waste, advance }: Scene): void {
  const { grid, darkest } = layout;
  const length = plank.length + (advance?.rows ?? 0);
  if (waste && waste.tween.t < 1) {
    const fall = easeIn(waste.tween.t);
    waste.cells.forEach((cell, i) => {
      if (cell[1] >= WINDOW) return;
      const paintSquare = (): void => paintWood(brush, layout, [cell], waste.letters[i], length);
      const paint = (): void => brush.sprite(`waste ${waste.letters[i]}`, roomFor(layout, [cell]), paintSquare);
      brush.layer(1 - fall, () => {
        brush.shift(0, fall * grid.unit * 3);
        brush.zoom(grid.center([cell]), 1, paint, (noise(i) - 0.5) * fall * 2);
      });
    });
  }
  if (!piece || piece.tween.t === 1) return;
  const [coat, flight] = [easeOut(phase(piece.tween.t, 0, VARNISHING)), easeIn(phase(piece.tween.t, VARNISHING, 1))];
  const [from, place] = [grid.center(piece.cells), shelfPlace(layout, pieces.length, pieces.length - 1)];
  const at = between(from, centerOf(place), flight);
  const varnished = stain(brush.theme, piece.varnish, darkest);
  brush.layer(1, () => {
    brush.shift(at.x - from.x, at.y - from.y - grid.unit * 0.12 * coat);
    brush.zoom(from, lerp(1, place.w / 4 / grid.unit, flight), () => {
      const paint = (): void => paintWood(brush, layout, piece.cells, piece.letters, length);
      if (!flight) brush.sprite('leaving', roomFor(layout, piece.cells), paint, piece);
      // The wet coat covers the numerals, and gleams for a moment.
      grid.area(brush, piece.cells).fill(fade(shade(varnished, Math.sin(coat * Math.PI) * 0.5), coat));
      grid.outline(brush, piece.cells).stroke('#ffffff', 2.5);
    });
  });
}

export function draw(brush: Brush, layout: Layout, scene: Scene): void {
  const { state, held, stuck } = scene;
  const { grid } = layout;
  paintPlank(brush, layout, scene);
  paintRuler(brush, layout, state);
  paintShelf(brush, layout, scene);
  layout.rungs.forEach(({ varnish, worth }, i) => {
    const color = markOn(stain(brush.theme, varnish, layout.darkest));
    paintLabel(brush, { text: scene.worths[i], box: worth, size: Math.min(worth.h * 0.8, 26), color });
  });
  paintSlots(brush, layout, scene, (place, slot) => {
    const cells = held?.slot === slot ? held.cells : state.tray[slot];
    const paint = (): void => {
      const fitted = grid.fitted(cells, inset(place, place.w * 0.1), Math.min(place.w, place.h) / 4.4);
      paintShape(brush, fitted, cells, shade(mix(brush.theme.blue, brush.theme.accent, 0.4), 0.2));
    };
    brush.layer(stuck[slot] ? 0.3 : 1, () => brush.sprite(`shape ${cells}`, place, paint));
  });
  paintPreview(brush, layout, scene);
  paintOutlines(brush, grid, scene);
  paintLeaving(brush, layout, scene);
}
