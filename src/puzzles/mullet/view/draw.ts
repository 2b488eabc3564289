/** Paints Mullet's board from the state, the shape in hand, and what is still moving. */
import { type Cells, cellsIn } from '../../../core/index.js';
import {
  around,
  between,
  type Box,
  box,
  type Brush,
  CLOSE,
  type Dealt,
  easeIn,
  easeOut,
  EDGE,
  fade,
  type HandScene,
  inset,
  lerp,
  noise,
  paintOutlines,
  paintSlots,
  phase,
  shade,
  type Tween,
} from '../../../kit/index.js';
import type { CutPreview } from '../rules/cut.js';
import { GOLD, WIDTH, WINDOW } from '../rules/levels.js';
import { isWood, lettersAt } from '../rules/plank.js';
import type { MulletState } from '../rules/state.js';
import { paintCrack, paintSign, paintTemplate, stain } from './art.js';
import type { Layout } from './layout.js';
import { landing, paintInlay } from './table.js';
import { paintWood, roomFor, squareOf, varnishOf } from './wood.js';

/** The share of a piece's time in which it lifts and is varnished, before it flies to the table. */
export const VARNISHING = 0.45;

interface Leaving {
  readonly tween: Tween;
  readonly cells: Cells;
  readonly letters: string;
}

/** The piece is varnished and flies to the table, the waste falls, the plank comes down, and a new shape springs up. */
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
  /** Whether each slot's shape fits nowhere. */
  readonly stuck: readonly boolean[];
}

const SHOWN = /* @__PURE__ */ cellsIn(WIDTH, WINDOW + 1);

function paintPlank(brush: Brush, layout: Layout, { state: { plank, cracks }, advance }: Scene): void {
  const { field, grid, bench } = layout;
  const paint = (): void => {
    const cells = SHOWN.filter((cell) => isWood(plank, cell));
    paintWood(brush, layout, cells, lettersAt(plank, cells), plank.length);
    for (const crack of cracks) if (crack[1] <= WINDOW) paintCrack(brush, grid, crack);
  };
  brush.layer(1, () => {
    brush.clip({ ...bench, h: bench.h + 4 });
    if (advance) brush.shift(0, -advance.rows * grid.unit * (1 - easeOut(advance.tween.t)));
    brush.sprite('plank', roomFor(layout, [SHOWN[0], [WIDTH - 1, layout.window]]), paint, `${plank} ${cracks}`);
  });
  if (plank.length <= WINDOW) return;
  // The wood beyond the window cannot be cut yet, and lies in shadow.
  const beyond = box(field.x - 1, bench.y, field.w + 4, field.y - bench.y);
  brush.rect(beyond).fill(fade(EDGE, 0.62));
  brush.line(field, { ...field, x: field.x + field.w }).stroke('#ffffffb0', 1.5, [5, 5]);
}

/** The ruler is the whole plank's length. Its far end stays put, and a frame marks the window. */
function paintRuler(brush: Brush, ruler: Box, length: number, { plank }: MulletState): void {
  const { x, y, w, h } = ruler;
  const row = h / length;
  const shown = Math.min(WINDOW, plank.length);
  brush.rect(ruler, 2).fill('#00000045');
  brush.rect({ ...ruler, h: row * plank.length }, 2).fill(shade(brush.theme.highlight, 0.25));
  brush.sprite('ticks', ruler, () => {
    for (let i = 1; i < length; i++) brush.rect(box(x, y + i * row, w * (i % 5 ? 0.35 : 0.7), 1)).fill('#00000090');
  });
  brush.rect(box(x - 1, y + row * (plank.length - shown), w + 2, row * shown), 3).stroke('#ffffff', 2);
}

/** The shape takes the varnish that wins, whose numerals stand out, and what would drop is crossed. */
function paintPreview(brush: Brush, layout: Layout, { state: { plank }, held, previewed, preview }: Scene): void {
  if (!preview || !previewed) return;
  const { grid, jars, darkest } = layout;
  const { varnish, dropped } = preview;
  // A hint is only outlined, so that the squares which a lesson names can be seen as they are.
  if (previewed === held) {
    const color = stain(brush.theme, varnish, darkest);
    grid.area(brush, held.cells).fill(color);
    for (const cell of held.cells) {
      const own = varnishOf(lettersAt(plank, [cell]));
      const wins = own === varnish || varnish === GOLD;
      paintSign(brush, squareOf(layout, cell), own, color, wins ? 0.52 : 0.3);
    }
  }
  for (const cell of dropped.filter(([, y]) => y < WINDOW)) {
    // A knot that drops is no waste, so it is only dimmed.
    const wasted = varnishOf(lettersAt(plank, [cell])) > 0;
    grid.area(brush, [cell]).fill(fade(EDGE, wasted ? 0.62 : 0.25));
    if (wasted) brush.icon(CLOSE, around(grid.center([cell]), grid.unit * 0.7), brush.theme.loss, 3);
  }
  const jar = jars.find((each) => each.varnish === varnish);
  if (jar) brush.rect(inset(jar.swatch, -2), 8).stroke(brush.theme.highlight, 3);
}

function paintLeaving(brush: Brush, layout: Layout, { state: { pieces }, piece, waste }: Scene): void {
  const { grid, darkest } = layout;
  if (waste && waste.tween.t < 1) {
    const fall = easeIn(waste.tween.t);
    waste.cells.forEach((cell, i) => {
      if (cell[1] >= WINDOW) return;
      const color = stain(brush.theme, varnishOf(waste.letters[i]), darkest);
      const paint = (): void =>
        void brush
          .rect(inset(squareOf(layout, cell), 1), 2)
          .fill(color)
          .stroke(EDGE);
      brush.layer(1 - fall, () => {
        brush.shift(0, fall * grid.unit * 3);
        brush.zoom(grid.center([cell]), 1, paint, (noise(i) - 0.5) * fall * 2);
      });
    });
  }
  if (!piece || piece.tween.t === 1) return;
  const coat = easeOut(phase(piece.tween.t, 0, VARNISHING));
  const flight = easeIn(phase(piece.tween.t, VARNISHING, 1));
  const from = grid.center(piece.cells);
  const place = landing(layout, pieces);
  const at = between(from, place.at, flight);
  const varnished = stain(brush.theme, piece.varnish, darkest);
  brush.layer(1, () => {
    brush.shift(at.x - from.x, at.y - from.y - grid.unit * 0.12 * coat);
    const paint = (): void => {
      // The wet coat gleams for a moment.
      grid.area(brush, piece.cells).fill(shade(varnished, Math.sin(coat * Math.PI) * 0.5));
      grid.outline(brush, piece.cells).stroke('#ffffff', 2.5);
    };
    brush.zoom(from, lerp(1, place.unit / grid.unit, flight), paint, (flight * Math.PI) / 2);
  });
}

export function draw(brush: Brush, layout: Layout, scene: Scene): void {
  const { state, held, stuck, piece } = scene;
  const { grid, ruler } = layout;
  const flying = piece && piece.tween.t < 1;
  paintPlank(brush, layout, scene);
  if (ruler) paintRuler(brush, ruler, layout.length, state);
  paintInlay(brush, layout, flying ? state.pieces.slice(0, -1) : state.pieces);
  paintSlots(brush, layout, scene, (place, slot) => {
    const cells = held?.slot === slot ? held.cells : state.tray[slot];
    if (!cells) return;
    const fitted = grid.fitted(cells, inset(place, 5, 3), Math.min(place.w, place.h) / 3.6);
    const paint = (): void => paintTemplate(brush, fitted, cells);
    brush.layer(stuck[slot] ? 0.3 : 1, () => brush.sprite(`shape ${cells}`, place, paint));
  });
  paintPreview(brush, layout, scene);
  paintOutlines(brush, grid, scene);
  paintLeaving(brush, layout, scene);
}
