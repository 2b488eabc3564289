/** Seeded random games, which bring the contracts to positions that no one thought of. */
import { range, times } from '../core/lists.js';
import type { GameEvent, GameState, Move, Rules, Settings, WaitMove } from '../core/rules.js';
import { ensure, show } from './check.js';
import { guarded } from './guards.js';
import { randomPlayer } from './players.js';

/** Which random games a contract plays. */
export interface WalkOptions<S extends GameState = GameState> {
  /** Settings to play from, such as options or crowded setups, beside every level of every version. */
  readonly variants?: readonly Partial<Settings<S>>[];
  /** How many games are played from each of those, 2 if left out. */
  readonly games?: number;
  /** The most moves in one game, 150 if left out. */
  readonly steps?: number;
}

export interface Step<S extends GameState, M extends Move> {
  /** How many moves came before it. */
  readonly index: number;
  readonly before: S;
  readonly move: M | WaitMove;
  readonly after: S;
  readonly events: readonly GameEvent[];
}

/** Every level of every version. */
export const levelsOf = (rules: Pick<Rules, 'version' | 'at'>): { rules: number; difficulty: number }[] =>
  range(rules.version).flatMap((older) =>
    times(rules.at(older + 1).maxDifficulty, (lower) => ({ rules: older + 1, difficulty: lower + 1 })),
  );

export const seedsFor = (games: number): string[] => times(games, (index) => `contract-${index}`);

function* walkOne<S extends GameState, M extends Move>(
  rules: Rules<S, M>,
  settings: Settings<S>,
  steps: number,
): Generator<Step<S, M>> {
  const player = randomPlayer(rules, show(settings));
  let before = rules.start(settings);
  for (let index = 0; index < steps && !before.over; index++) {
    const waits = rules.at(before.rules).timed && index % 4 === 3;
    const move: M | WaitMove | undefined = waits ? { type: 'wait', ms: 37 * index } : player(before)[0];
    ensure(move, `After ${index} moves of ${show(settings)} there is no move, but state.over is not true.`);
    const result = rules.play(before, move);
    if (!result.ok) throw new Error(`\`moves\` lists ${show(move)}, but it is refused: ${result.reason}`);
    yield { index, before, move, after: result.state, events: result.events };
    before = result.state;
  }
}

/** Each move of each game, played under the guards. */
export function* walk<S extends GameState, M extends Move>(
  rules: Rules<S, M>,
  { variants = [], games = 2, steps = 150 }: WalkOptions<S>,
): Generator<Step<S, M>> {
  for (const settings of [...levelsOf(rules), ...variants]) {
    for (const seed of seedsFor(games)) yield* walkOne(guarded(rules), { ...settings, seed }, steps);
  }
}
