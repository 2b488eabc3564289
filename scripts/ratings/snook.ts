/** Snook's study: the bot, random play, and three dull ways to play that must not pay. */
import type { Bot } from '../../src/core/bot.js';
import { snookBot } from '../../src/puzzles/snook/bot/bot.js';
import { type Draft, extended } from '../../src/puzzles/snook/bot/errands.js';
import type { Cell } from '../../src/core/grid.js';
import { best, range, times } from '../../src/core/lists.js';
import { PLACES } from '../../src/puzzles/snook/rules/levels.js';
import { previewGo } from '../../src/puzzles/snook/rules/preview.js';
import { route } from '../../src/puzzles/snook/rules/route.js';
import { snook } from '../../src/puzzles/snook/rules/rules.js';
import type { Place, SnookEvent, SnookMove, SnookState, Source } from '../../src/puzzles/snook/rules/state.js';
import { quantile } from './players.js';
import { measure, playMany, scoresOf, type Study } from './study.js';

type Player = Bot<SnookState, SnookMove>;

const pointsOf = ({ shop }: Draft): number => previewGo(shop).points;

/** Adds the best-paid of some trips, straight or by way of a square in `detours`, unless none pays. */
function withTrip(draft: Draft, trips: readonly [Source, Place][], detours: readonly Cell[]): Draft {
  const drafts = trips.flatMap(([source, place]) =>
    [undefined, ...detours].flatMap((through) => {
      const moves = route(draft.shop, source, place, { through });
      return moves ? [extended(draft, moves)] : [];
    }),
  );
  return best([draft, ...drafts], pointsOf) ?? draft;
}

const filled = (things: readonly unknown[]): number[] => range(PLACES).filter((index) => things[index]);

/** Serves nobody: winds each bolt through a bench, a hanger and a counter, for the trips and their corners. */
const maze: Player = (state) => {
  let draft: Draft = { shop: state, moves: [], uses: 0 };
  const bolts = filled(state.shelf).reverse();
  const hung = filled(state.hangers);
  const free = range(PLACES).filter((index) => !hung.includes(index));
  for (const [index, { x }] of state.benches.entries()) {
    const add = (source: Source, place: Place, detour: Cell): void => {
      if (source.index !== undefined && place.index !== undefined) draft = withTrip(draft, [[source, place]], [detour]);
    };
    draft = extended(draft, [{ type: 'worker', bench: index, worker: index }]);
    add({ from: 'shelf', index: bolts[index] }, { to: 'bench', index }, [x - 1, 6]);
    add({ from: 'bench', index }, { to: 'hanger', index: free[free.length - 1 - index] }, [8, 7]);
    add({ from: 'hanger', index: hung[index] }, { to: 'counter', index }, [9, 0]);
  }
  return previewGo(draft.shop).trips.length ? [...draft.moves, { type: 'go' }] : [{ type: 'close' }];
};

const LOOP_TURNS = 20;

/** Uses no cloth up: sends bolts round through scissors and back to the shelf, and holds customers at the counters. */
const loop: Player = (state) => {
  if (state.turns >= LOOP_TURNS) return [{ type: 'close' }];
  const waiting = range(state.customers.length).sort(
    (a, b) => state.customers[a].patience - state.customers[b].patience,
  );
  const draft = extended(
    { shop: state, moves: [], uses: 0 },
    times(2, (counter) => ({ type: 'customer', counter, customer: waiting[counter] })),
  );
  const place: Place = { to: 'shelf', index: state.shelf.indexOf(null) };
  const trips = filled(state.shelf)
    .filter((index) => Math.abs(index - place.index) === 1)
    .map((index): [Source, Place] => [{ from: 'shelf', index }, place]);
  const near = state.scissors.filter(({ x }) => x < 4).map(({ x, y }): Cell => [x, y]);
  return [...withTrip(draft, trips, near).moves, { type: 'go' }];
};

export const DULL_PLAYERS: Record<string, Player> = { 'close at once': () => [{ type: 'close' }], maze, loop };

export const study: Study = (count) => {
  return times(snook.maxDifficulty, (index) => {
    const settings = { difficulty: index + 1 };
    const { games, columns } = measure(snook, settings, snookBot, count);
    const median = (counts: (event: SnookEvent) => boolean): number =>
      quantile(
        games.map(({ events }) => events.filter(counts).length),
        0.5,
      );
    const dull = Object.entries(DULL_PLAYERS).map(([name, player]) => [
      `${name}, best of ${Math.ceil(count / 5)}`,
      Math.max(...scoresOf(playMany(snook, settings, () => player, Math.ceil(count / 5)))),
    ]);
    const own = {
      'bot, turns': median(({ type }) => type === 'next-turn'),
      'bot, served': median(({ type }) => type === 'serve'),
      'bot, served as wanted': median(
        (event) => event.type === 'serve' && ['delighted', 'satisfied'].includes(event.verdict),
      ),
    };
    return { level: index + 1, ...columns, ...own, ...Object.fromEntries(dull) };
  });
};
