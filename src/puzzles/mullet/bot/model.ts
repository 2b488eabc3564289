/** A closed game of Mullet as the solver searches it. The plank lies in the window, so every cut is known at the start. */
import { type Cells, cellsIn, goalLeft, type Guide, isClosed, type Model, shifted } from '../../../core/index.js';
import { varnishOf, worthOf } from '../rules/cut.js';
import { GOLD, WASTE_COST, WIDTH, WINDOW } from '../rules/levels.js';
import { cutsOf, isWood, KNOT, lettersAt } from '../rules/plank.js';
import type { MulletMove, MulletState, Scoring } from '../rules/state.js';
import { type Bits, bitsOf, countOf, heldBy, holds, lowestRow, minus } from './bits.js';

interface Cut extends Bits {
  /** An index into the first tray. */
  readonly shape: number;
  /** On the first plank. */
  readonly cells: Cells;
  readonly varnish: number;
}

/** The varnishes of a run. Each is made once, and remembers what follows from it. */
class Run {
  readonly name: string;
  readonly #scoring: Scoring;
  readonly #varnishes: readonly number[];
  readonly #longer: { run: Run; worth: number }[] = [];
  readonly #most = new Map<number, number>();

  constructor(scoring: Scoring, varnishes: readonly number[]) {
    this.name = [...varnishes].sort().join('');
    this.#scoring = scoring;
    this.#varnishes = varnishes;
  }

  /** The run with one more piece, and what that piece is worth. */
  with(varnish: number): { run: Run; worth: number } {
    return (this.#longer[varnish] ??= {
      run: new Run(this.#scoring, [...this.#varnishes, varnish]),
      worth: worthOf(this.#scoring, this.#varnishes, varnish),
    });
  }

  /** The most that some more pieces could be worth, if each may have any varnish whose bit is in `varnishes`. */
  most(pieces: number, varnishes: number): number {
    if (!pieces) return 0;
    const key = (pieces << (GOLD + 1)) | varnishes;
    let most = this.#most.get(key);
    if (most !== undefined) return most;
    most = 0;
    for (let varnish = 0; varnish <= GOLD; varnish++) {
      if (!(varnishes & (1 << varnish))) continue;
      const { run, worth } = this.with(varnish);
      most = Math.max(most, worth + run.most(pieces - 1, varnishes));
    }
    this.#most.set(key, most);
    return most;
  }
}

interface Position {
  readonly score: number;
  readonly wood: Bits;
  readonly run: Run;
  /** A bit for each shape that has been used. */
  readonly used: number;
  readonly left: number;
  /** The cuts that were open before the last one, and a bit for each varnish that the other shapes had among them. */
  readonly cuts: readonly Cut[];
  readonly varnishes: number;
  readonly cut?: Cut;
}

function movesOf(line: readonly Position[]): MulletMove[] {
  return line.flatMap(({ cut }, index) => {
    if (!cut) return [];
    // By now the plank has moved down, and the tray has closed up.
    const before = line[index - 1];
    const gone = line.slice(0, index).filter((earlier) => (earlier.cut?.shape ?? 0) < cut.shape).length;
    const cells = shifted(cut.cells, 0, before ? -lowestRow(before.wood) : 0);
    return [{ type: 'cut', shape: cut.shape - gone, cells }];
  });
}

export const mulletGuide: Guide<MulletState, MulletMove> = (state) => {
  const { plank, tray, score } = state;
  const { scoring } = state.options;
  if (!isClosed(state) || plank.length > WINDOW) return undefined;
  const squares = cellsIn(WIDTH, plank.length);
  const knots = bitsOf(squares.filter(([x, y]) => plank[y][x] === KNOT));
  const farRow = bitsOf(squares.slice(-WIDTH));
  const noRun = new Run(scoring, []);
  const allCuts = tray.flatMap((held, shape) =>
    cutsOf(state, held).map((cells): Cut => {
      const { low, high } = bitsOf(cells);
      return { low, high, shape, cells, varnish: varnishOf(lettersAt(plank, cells)) };
    }),
  );

  function next(from: Position): Position[] {
    if (!from.left) return [];
    const cuts = from.cuts.filter((cut) => !(from.used & (1 << cut.shape)) && holds(from.wood, cut));
    const own = tray.map(() => 0);
    for (const { shape, varnish } of cuts) own[shape] |= 1 << varnish;
    const others = own.map((_, shape) => own.reduce((all, each, other) => (other === shape ? all : all | each), 0));
    return cuts.map((cut) => {
      const rest = minus(from.wood, cut);
      const wood = heldBy(farRow, rest);
      const waste = countOf(minus(minus(rest, wood), knots));
      const { run, worth } = from.run.with(cut.varnish);
      const points = scoring === 'penalty' ? worth - WASTE_COST * waste : Math.floor(worth / (waste + 1));
      return {
        score: from.score + points,
        wood,
        run: waste ? noRun : run,
        used: from.used | (1 << cut.shape),
        left: from.left - 1,
        cuts,
        varnishes: others[cut.shape],
        cut,
      };
    });
  }

  const model: Model<Position, MulletMove> = {
    start: {
      score,
      wood: bitsOf(squares.filter((cell) => isWood(plank, cell))),
      run: new Run(scoring, state.run),
      used: 0,
      left: Math.min(tray.length, goalLeft(state).moves ?? Infinity),
      cuts: allCuts,
      varnishes: 0xff,
    },
    next,
    movesOf,
    label: ({ cut }) => `${cut?.low} ${cut?.high}`,
    key: ({ wood, used, run }) => `${wood.low} ${wood.high} ${used} ${run.name}`,
    bound: (position) => position.score + position.run.most(position.left, position.varnishes),
    // A player sees at a glance whether a cut wastes wood, and prefers one near the end of the plank.
    promise: ({ score: points, run, cut }) => points + (run === noRun ? -20 : 0) - (cut?.cells[5][1] ?? 0) / 4,
  };
  return model;
};
