/**
 * Builds a puzzle's `Rules` from its own part alone. Reading settings and moves, the random stream, the running score and
 * the promise that `play` never throws or changes its input are kept here, once.
 */
import { type GameLength, readGoal, shareOfGame } from './goal.js';
import { MAX_SEED } from './limits.js';
import { Random, seedState } from './random.js';
import { byTarget, ratingOf, type Standing } from './rating.js';
import { refusal } from './rules.js';
import type { GameEvent, GameState, Move, OptionSpec, PlayResult, Rules, Settings, WaitMove } from './rules.js';
import { causeOf, demand, int, isObject, object, oneOf, partial, type Shape, type Shapes } from './shape.js';
import { goalEnding, type Mechanics, playTurn } from './turn.js';

export type { Turn } from './turn.js';

/** A puzzle's own fields: its state without the common ones. */
export type Own<S extends GameState> = Omit<S, keyof GameState>;

/** What a game is dealt from. `setup` has been read by the puzzle's shapes, and is `{}` if there was none. */
export type Deal<S extends GameState, Setup> = Pick<S, 'rules' | 'difficulty' | 'options'> & {
  readonly setup: Partial<Setup>;
  readonly random: Random;
};

export interface Definition<S extends GameState, M extends Move, E extends GameEvent, Setup, Code extends string>
  extends Mechanics<S, M, E, Code>, Pick<Rules<S>, 'hasOpening' | 'needsFormat2'> {
  name: S['puzzle'];
  /** The newest `rules` number, 1 if left out. Older ones are still dealt: branch on `state.rules`. */
  version?: number;
  maxDifficulty: number;
  options?: Record<keyof S['options'], OptionSpec>;
  /** A reader for each public field. */
  setupShapes: Shapes<Setup>;
  /** A reader for each field of each type of move. Having `wait` among them makes the puzzle timed. */
  moveShapes: { [T in M['type']]: Shapes<Omit<Extract<M, { type: T }>, 'type'>> };
  /** Why a move can be refused, by code, in a few words for the player. The element shows them too. */
  refusals: Readonly<Record<Code, string>>;
  /** The starting fields, with the setup applied. Use `demand` to refuse a setup whose fields disagree. */
  deal(deal: Deal<S, Setup>): Own<S> & { score?: number; over?: boolean };
  /** The legal moves of a game that is not over. */
  moves(state: S): M[];
  /** What the rating goes by: usually `byPoints`. `share` is the part of a whole game that a goal's limits allow. */
  standing(state: S, share: number): Standing;
  /** How long a whole game usually is, from which `share` is worked out. Without it, `share` is always 1. */
  length?(state: S): GameLength;
}

/** The shape of a `wait` move's fields. */
export const waitShapes = { ms: int(0, Number.MAX_SAFE_INTEGER) };

export const COMMON_REFUSALS = { 'game-over': 'The game is over.', 'bad-move': 'That is not a move.' };

const optionShape = (spec: OptionSpec): Shape<string | number> =>
  'choices' in spec ? oneOf(spec.choices) : int(spec.min, spec.max);

const mapValues = <A, B>(from: Readonly<Record<string, A>>, map: (value: A, key: string) => B): Record<string, B> =>
  Object.fromEntries(Object.entries(from).map(([key, value]) => [key, map(value, key)]));

/** `given` checked against a puzzle's options, with the defaults filled in. */
export const readOptions = (specs: Rules['options'], given: unknown): GameState['options'] => ({
  ...mapValues(specs, (spec) => spec.default),
  ...(partial(mapValues(specs, optionShape))(given ?? {}, 'options') as GameState['options']),
});

export function defineRules<S extends GameState, M extends Move, E extends GameEvent, Setup, Code extends string>(
  definition: Definition<S, M, E, Setup, Code>,
): Rules<S, M, E> {
  const { name, version = 1, maxDifficulty, refusals } = definition;
  const options: Rules['options'] = definition.options ?? {};
  const ownMoves = definition.moveShapes as Record<string, object>;
  const timed = 'wait' in ownMoves;
  const moveReaders = mapValues<object, Shape<unknown>>({ ...ownMoves, wait: waitShapes }, (fields, type) =>
    object({ type: oneOf([type]), ...fields }),
  );
  const readOwnType = oneOf(Object.keys(ownMoves));
  const readTypeOrWait = oneOf(Object.keys(moveReaders));

  function start(settings: Settings<S>): S {
    demand(isObject(settings), 'settings', 'be an object');
    const rules = int(1, version)(settings.rules ?? version, 'rules');
    const difficulty = int(1, maxDifficulty)(settings.difficulty ?? 1, 'difficulty');
    const { seed } = settings;
    demand(typeof seed === 'string' && seed.length <= MAX_SEED, 'seed', `be text of at most ${MAX_SEED} characters`);
    const common = { puzzle: name, rules, difficulty, seed, options: readOptions(options, settings.options) };
    const setup = partial(definition.setupShapes)(settings.setup ?? {}, 'setup');
    const goal = readGoal(settings.goal);
    const random = new Random(seedState(`${name}/${difficulty}/${seed}`));
    const own = definition.deal({ ...common, setup, random });
    const state = { ...common, score: 0, over: false, ...own, random: random.state } as unknown as S;
    if (!goal) return state;
    const withGoal = { ...state, goal, spent: { moves: 0, ms: 0 } };
    return { ...withGoal, ...goalEnding(withGoal) };
  }

  function play(state: S, given: M | WaitMove): PlayResult<S, E> {
    const readType = state.goal?.seconds ? readTypeOrWait : readOwnType;
    let move: M | WaitMove;
    try {
      demand(isObject(given), 'move', 'be an object');
      move = moveReaders[readType(given.type, 'move.type')](given, 'move') as M;
    } catch (error) {
      return refusal('bad-move', causeOf(error));
    }
    if (state.over) return refusal('game-over', COMMON_REFUSALS['game-over']);

    const played = playTurn(definition, timed, state, move);
    return typeof played === 'string' ? refusal(played, refusals[played]) : { ok: true, ...played };
  }

  function standing(state: S): Standing {
    const { goal, score } = state;
    if (goal?.score) return byTarget(score, goal.score);
    return definition.standing(state, goal && definition.length ? shareOfGame(goal, definition.length(state)) : 1);
  }

  return {
    name,
    version,
    maxDifficulty,
    options,
    timed,
    start,
    moves: (state) => (state.over ? [] : definition.moves(state)),
    play,
    rate: (state) => ratingOf(standing(state)),
    standing,
    hasOpening: definition.hasOpening,
    setupFields: Object.keys(definition.setupShapes),
    needsFormat2: definition.needsFormat2,
  };
}
