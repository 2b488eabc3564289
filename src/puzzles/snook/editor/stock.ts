/** The tools for Snook's cloth and people. */
import { replaced, times } from '../../../core/index.js';
import {
  around,
  type Box,
  box,
  type Brush,
  centerOf,
  type EditorBoard,
  type EditorPlace,
  type EditorTool,
  rowPlaces,
  type Translate,
} from '../../../kit/index.js';
import { isGarment } from '../rules/cloth.js';
import { PATIENCE } from '../rules/levels.js';
import {
  type Cloth,
  type Color,
  COLORS,
  type Customer,
  KINDS,
  PATTERNS,
  type SnookState,
  type Thing,
  type Worker,
} from '../rules/state.js';
import { HUE, paintThing } from '../view/art.js';
import { type Layout, placeIn, rackBox } from '../view/layout.js';
import { FIGURE, paintPerson } from '../view/people.js';

export type Board = EditorBoard<SnookState, Layout>;
export type Tool = EditorTool<SnookState>;

const LONGEST_LINE = 4;
/** The share of a line that is left to those in it, while there is room for one more. */
const TAKEN = 0.82;

const CLOTHS = COLORS.flatMap((color) => PATTERNS.map((pattern): Cloth<Color> => ({ color, pattern })));
/** The ways to wear the three patterns, from head to foot. */
const OUTFITS = PATTERNS.flatMap((_, first) =>
  [1, 2].map((step) => times(3, (index) => PATTERNS[(first + index * step) % 3])),
);

function nameOf(thing: Thing, t: Translate): string {
  return t('thing', {
    pattern: t(`pattern-${thing.pattern}`),
    color: thing.color === 'black' ? t('black') : t(`color-${HUE[thing.color]}`),
    kind: t(`kind-${isGarment(thing) ? thing.kind : 'bolt'}`),
  });
}

function rackPlaces({ state, layout, t }: Board, sort: 'shelf' | 'hanger', thing: Thing): EditorPlace<SnookState>[] {
  const field = sort === 'shelf' ? 'shelf' : 'hangers';
  const things: readonly (Thing | null)[] = state[field];
  return things.map((present, index) => ({
    box: rackBox(layout, sort, index),
    name: t(`name-${sort}`, { number: index + 1 }),
    holds: present ? nameOf(present, t) : undefined,
    path: `${field}[${index}]`,
    put: () => ({ [field]: replaced(things, index, thing) }),
    erase: present ? () => ({ [field]: replaced(things, index, null) }) : undefined,
  }));
}

export const boltTool = (board: Board): Tool => ({
  name: board.t('bolt'),
  choices: [{ name: board.t('cloth'), variants: CLOTHS.map((cloth) => nameOf(cloth, board.t)) }],
  paint: (brush, area, [cloth]) => paintThing(brush, centerOf(area), area.w * 0.7, CLOTHS[cloth]),
  places: ([cloth]) => rackPlaces(board, 'shelf', CLOTHS[cloth]),
});

export function garmentTool(board: Board): Tool {
  const { t } = board;
  const garmentOf = ([kind, cloth]: readonly number[]): Thing => ({ kind: KINDS[kind], ...CLOTHS[cloth] });
  return {
    name: t('garment'),
    choices: [
      { name: t('garment'), variants: KINDS.map((kind) => t(`kind-${kind}`)) },
      { name: t('cloth'), variants: CLOTHS.map((cloth) => nameOf(cloth, t)) },
    ],
    paint: (brush, area, picked) => paintThing(brush, centerOf(area), area.w, garmentOf(picked)),
    places: (picked) => rackPlaces(board, 'hanger', garmentOf(picked)),
  };
}

/** A line's area, less a place at its end for one more person. */
export const narrowed = (area: Box, count: number): Box =>
  count < LONGEST_LINE ? { ...area, w: area.w * TAKEN } : area;

function lineBoxes(area: Box, count: number): Box[] {
  const taken = times(count, (index) => placeIn(area, count, index));
  const free = box(area.x + area.w, area.y + 2, area.w / TAKEN - area.w, area.h - 4);
  return count < LONGEST_LINE ? [...taken, free] : taken;
}

const paintFigure = (brush: Brush, area: Box, person: Worker | Customer): void =>
  paintPerson(brush, around(centerOf(area), area.h / FIGURE, area.h), person);

export function workerTool({ state, layout, t }: Board): Tool {
  function workerOf([color, outfit]: readonly number[]): Worker {
    const [bandana, shirt, pants] = OUTFITS[outfit];
    return { color: COLORS[color], bandana, shirt, pants };
  }
  const sewing = (worker: Worker): string =>
    KINDS.map((kind) => t('sews-kind', { pattern: t(`pattern-${worker[kind]}`), kind: t(`kind-${kind}`) })).join(
      t('list-separator'),
    );
  return {
    name: t('worker'),
    choices: [
      { name: t('color'), variants: COLORS.map((color) => t(`color-${HUE[color]}`)) },
      { name: t('sews'), variants: OUTFITS.map((_, outfit) => sewing(workerOf([0, outfit]))) },
    ],
    paint: (brush, area, picked) => paintFigure(brush, area, workerOf(picked)),
    places: (picked) =>
      rowPlaces({
        name: t('worker'),
        path: 'workers',
        items: state.workers,
        boxes: lineBoxes(layout.workers, state.workers.length),
        item: workerOf(picked),
        describe: (worker) => t('worker-is', { color: t(`color-${HUE[worker.color]}`), garments: sewing(worker) }),
        write: (workers) => ({ workers }),
      }),
  };
}

export function customerTool({ state, layout, t }: Board): Tool {
  function customerOf(picked: readonly number[]): Customer {
    const [bandana, shirt, pants] = picked.map((cloth) => CLOTHS[cloth]);
    return { bandana, shirt, pants, patience: PATIENCE };
  }
  const worn = (customer: Customer): string[] => KINDS.map((kind) => nameOf({ kind, ...customer[kind] }, t));
  return {
    name: t('customer'),
    choices: KINDS.map((kind) => ({
      name: t(`kind-${kind}`),
      variants: CLOTHS.map((cloth) => nameOf({ kind, ...cloth }, t)),
    })),
    paint(brush, area, picked, choice) {
      if (choice === undefined) return paintFigure(brush, area, customerOf(picked));
      paintThing(brush, centerOf(area), area.w, { kind: KINDS[choice], ...CLOTHS[picked[choice]] });
    },
    places: (picked) =>
      rowPlaces({
        name: t('customer'),
        path: 'customers',
        items: state.customers,
        boxes: lineBoxes(layout.customers, state.customers.length),
        item: customerOf(picked),
        describe: (customer) => t('wears', { garments: worn(customer).join(t('list-separator')) }),
        write: (customers) => ({ customers }),
      }),
  };
}
