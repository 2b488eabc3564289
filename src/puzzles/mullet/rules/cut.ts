/** What a cut would do and score. The rules, the preview and the bot all ask here. */
import { type Cell, type Cells, isClosed, without } from '../../../core/index.js';
import { GOLD, PIECE_SIZE, WASTE_COST, WIDTH, WINDOW } from './levels.js';
import { fits, flawAt, hexominoes, KNOT, placementsOfShape, lettersAt, loosened, removed, woodLeft } from './plank.js';
import type { MulletRefusal } from './refusals.js';
import type { Ending, MulletState, Scoring, Wood } from './state.js';

/** The commonest of the varnishes 1 to 6 in a list, the lowest if several tie, and how often it comes. */
function commonest(varnishes: readonly number[]): [varnish: number, count: number] {
  const counts = [0, 0, 0, 0, 0, 0];
  for (const varnish of varnishes) if (varnish > 0 && varnish < GOLD) counts[varnish - 1]++;
  const most = Math.max(...counts);
  return [counts.indexOf(most) + 1, most];
}

/** The varnish of a piece with these six letters in it. */
export function varnishOf(letters: string): number {
  if (letters.includes(KNOT)) return 0;
  const [varnish, count] = commonest([...letters].map(Number));
  return count === 1 ? GOLD : varnish;
}

/** The chain that a piece of this varnish would make after `run`. Gold matches anything. */
export function chainOf(run: readonly number[], varnish: number): number {
  const matches = run.filter((each) => each === varnish || each === GOLD).length;
  return 1 + matches + (varnish === GOLD ? commonest(run)[1] : 0);
}

/** What a piece of this varnish would score after `run`, if it wasted nothing. */
export function worthOf(scoring: Scoring, run: readonly number[], varnish: number): number {
  const chain = chainOf(run, varnish);
  return varnish * (run.length + 1) * (scoring === 'squared' ? chain * chain : 2 ** (chain - 1));
}

/** Why these cells cannot be cut with the shape at this index of the tray, if they cannot. */
export function refuseCut(state: MulletState, shape: number, cells: Cells): MulletRefusal | undefined {
  if (cells.some(([x, y]) => x < 0 || x >= WIDTH || y < 0 || y >= WINDOW)) return 'outside-window';
  const held = state.tray[shape];
  return held && placementsOfShape(held).has(cells) ? flawAt(state, cells) : 'wrong-shape';
}

export interface Appraisal {
  readonly varnish: number;
  /** The run's length and the chain, both with this piece. */
  readonly length: number;
  readonly chain: number;
  readonly dropped: readonly Cell[];
  /** How many of `dropped` are not knots. */
  readonly waste: number;
  /** What the `penalty` formula takes off for the waste; 0 under the others. */
  readonly penalty: number;
  /** The change in the score, with the penalty taken off. */
  readonly points: number;
}

/** The score of a legal cut. */
export function appraiseCut({ plank, run, options: { scoring } }: MulletState, cells: Cells): Appraisal {
  const varnish = varnishOf(lettersAt(plank, cells));
  const dropped = loosened(plank, cells);
  const waste = dropped.filter(([x, y]) => plank[y][x] !== KNOT).length;
  const worth = worthOf(scoring, run, varnish);
  const penalty = scoring === 'penalty' ? WASTE_COST * waste : 0;
  const points = scoring === 'penalty' ? worth - penalty : Math.floor(worth / (waste + 1));
  return { varnish, length: run.length + 1, chain: chainOf(run, varnish), dropped, waste, penalty, points };
}

export interface CutPreview extends Appraisal {
  /** The wood afterwards, moved down. */
  readonly wood: Wood;
  /** How the cut would end the game, if it would. `no-room` is the early end to warn of. */
  readonly ending: Ending | null;
}

/** The shapes that could follow a cut. The fair deal finds one if any fits, so the ending does not depend on luck. */
function shapesAfter(state: MulletState, cells: Cells): readonly Cells[] {
  if (!isClosed(state)) return hexominoes();
  const used = state.tray.findIndex((shape) => placementsOfShape(shape).has(cells));
  return without(state.tray, used);
}

function endingOf(wood: Wood, shapes: readonly Cells[]): Ending | null {
  if (!shapes.length || woodLeft(wood.plank) < PIECE_SIZE) return 'finished';
  return shapes.some((shape) => fits(wood, shape)) ? null : 'no-room';
}

/** All that a legal cut would do. */
export function previewCut(state: MulletState, cells: Cells): CutPreview {
  const appraisal = appraiseCut(state, cells);
  const wood = removed(state, [...cells, ...appraisal.dropped]);
  return { ...appraisal, wood, ending: endingOf(wood, shapesAfter(state, cells)) };
}
