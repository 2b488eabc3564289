/**
 * Builds one version of a puzzle's rules from its definition. Reading settings and moves, the random stream, the running
 * score and the promise that `play` never throws or changes its input are kept here, once.
 */
import { checkDefinition, checkFields, type Definition } from './definition.js';
import { readGoal, shareOfGame } from './goal.js';
import { MAX_SEED } from './limits.js';
import { isClosed, readOptions } from './options.js';
import { Random, seedState } from './random.js';
import { byTarget, type Standing } from './rating.js';
import { COMMON_REFUSALS, refusal } from './rules.js';
import type { GameEvent, GameState, Move, PlayResult, Rules, Settings } from './rules.js';
import { causeOf, demand, int, isObject, object, oneOf, partial, type Shape } from './shape.js';
import { goalEnding, playTurn } from './turn.js';

/** The shapes of a `wait` move's fields. List them under `wait` in `moveShapes` to give a puzzle a clock. */
export const waitShapes = { ms: int(0, Number.MAX_SAFE_INTEGER) };

export type Version = Required<Omit<Rules, 'at' | 'rate' | 'hasOpening'>>;

export function buildVersion(definition: Definition<GameState, Move, GameEvent, object>, version: number): Version {
  checkDefinition(definition);
  const { name, maxDifficulty = 1, options = {}, setupShapes = {}, moveShapes, refusals } = definition;
  const timed = 'wait' in moveShapes;
  const moveReaders: Record<string, Shape<Move>> = {};
  for (const [type, fields] of Object.entries({ ...moveShapes, wait: waitShapes })) {
    moveReaders[type] = object<Move>({ type: oneOf([type]), ...fields });
  }
  const readOwnType = oneOf(Object.keys(moveShapes));
  const readTypeOrWait = oneOf(Object.keys(moveReaders));

  function start(settings: Settings): GameState {
    const difficulty = int(1, maxDifficulty)(settings.difficulty ?? 1, 'difficulty');
    const { seed } = settings;
    demand(typeof seed === 'string' && seed.length <= MAX_SEED, 'seed', `be text of at most ${MAX_SEED} characters`);
    const common = { puzzle: name, rules: version, difficulty, seed, options: readOptions(options, settings.options) };
    const setup = partial(setupShapes)(settings.setup ?? {}, 'setup');
    const closed = isClosed(common);
    demand(!closed || Object.keys(setup).length, 'setup', 'give the position, since a closed game deals nothing');
    const goal = readGoal(settings.goal);
    const random = new Random(seedState(closed ? name : `${name}/${difficulty}/${seed}`));
    const own = definition.deal({ ...common, setup, random });
    checkFields(own, `${name}.deal()`);
    const state = { ...common, score: 0, over: false, ...own, random: random.state };
    if (!goal) return state;
    const withGoal = { ...state, goal, spent: { moves: 0, ms: 0 } };
    return { ...withGoal, ...goalEnding(withGoal) };
  }

  function play(state: GameState, given: Move): PlayResult {
    const readType = state.goal?.seconds ? readTypeOrWait : readOwnType;
    let move: Move;
    try {
      demand(isObject(given), 'move', 'be an object');
      move = moveReaders[readType(given.type, 'move.type')](given, 'move');
    } catch (error) {
      return refusal('bad-move', causeOf(error));
    }
    if (state.over) return refusal('game-over', COMMON_REFUSALS['game-over']);

    const played = playTurn(definition, timed, state, move);
    if (typeof played === 'string') return refusal(played, refusals?.[played] ?? played);
    return { ok: true, state: played.state, events: played.events };
  }

  function standing(state: GameState): Standing {
    const { goal, score } = state;
    if (goal?.score || !definition.standing) return byTarget(score, goal?.score ?? 1);
    return definition.standing(state, goal && definition.length ? shareOfGame(goal, definition.length(state)) : 1);
  }

  return {
    name,
    version,
    maxDifficulty,
    options,
    timed,
    setupFields: Object.keys(setupShapes),
    start,
    moves: (state) => (state.over ? [] : definition.moves(state)),
    play,
    standing,
  };
}
