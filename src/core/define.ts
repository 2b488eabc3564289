/**
 * Builds a puzzle's `Rules` from its own part alone. Reading settings and moves, the random stream, the running score and
 * the promise that `play` never throws or changes its input are kept here, once.
 */
import { MAX_SEED } from './limits.js';
import { Random, seedState } from './random.js';
import type { Rating } from './rating.js';
import { isScore, refusal } from './rules.js';
import type { GameEvent, GameState, Move, OptionSpec, PlayResult, Rules, Settings } from './rules.js';
import { causeOf, demand, int, isObject, object, oneOf, partial, type Shape, type Shapes } from './shape.js';

/** A puzzle's own fields: its state without the common ones. */
export type Own<S extends GameState> = Omit<S, keyof GameState>;

/** A move being played. */
export interface Turn<S extends GameState, E extends GameEvent> {
  /** A shallow copy of the state: assign to its fields, and never change what they hold in place. */
  readonly state: { -readonly [K in keyof S]: S[K] };
  readonly random: Random;
  /** Tells what happened. A `score` event also adds its points to the state, and is dropped if it has none. */
  emit(event: E): void;
}

/** What a game is dealt from. `setup` has been read by the puzzle's shapes, and is `{}` if there was none. */
export type Deal<S extends GameState, Setup> = Pick<S, 'rules' | 'difficulty' | 'options'> & {
  readonly setup: Partial<Setup>;
  readonly random: Random;
};

export interface Definition<S extends GameState, M extends Move, E extends GameEvent, Setup, Code extends string> {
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
  /** Plays a well-formed move in a game that is not over, or returns a code, and then the turn is thrown away. */
  apply(turn: Turn<S, E>, move: M): Code | undefined;
  /** The legal moves of a game that is not over. */
  moves(state: S): M[];
  rate(state: S): Rating;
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
  const moveReaders = mapValues(definition.moveShapes as Record<string, object>, (fields, type) =>
    object({ type: oneOf([type]), ...fields }),
  );
  const readType = oneOf(Object.keys(moveReaders));

  function start(settings: Settings<S>): S {
    demand(isObject(settings), 'settings', 'be an object');
    const rules = int(1, version)(settings.rules ?? version, 'rules');
    const difficulty = int(1, maxDifficulty)(settings.difficulty ?? 1, 'difficulty');
    const { seed } = settings;
    demand(typeof seed === 'string' && seed.length <= MAX_SEED, 'seed', `be text of at most ${MAX_SEED} characters`);
    const common = { puzzle: name, rules, difficulty, seed, options: readOptions(options, settings.options) };
    const setup = partial(definition.setupShapes)(settings.setup ?? {}, 'setup');
    const random = new Random(seedState(`${name}/${difficulty}/${seed}`));
    const own = definition.deal({ ...common, setup, random });
    return { ...common, score: 0, over: false, ...own, random: random.state } as unknown as S;
  }

  function play(state: S, given: M): PlayResult<S, E> {
    let move: M;
    try {
      demand(isObject(given), 'move', 'be an object');
      move = moveReaders[readType(given.type, 'move.type')](given, 'move') as M;
    } catch (error) {
      return refusal('bad-move', causeOf(error));
    }
    if (state.over) return refusal('game-over', COMMON_REFUSALS['game-over']);

    const events: E[] = [];
    const turn: Turn<S, E> = {
      state: { ...state },
      random: new Random(state.random),
      emit(event) {
        if (isScore(event)) {
          if (!event.points) return;
          turn.state.score += event.points;
        }
        events.push(event);
      },
    };
    const code = definition.apply(turn, move);
    if (code) return refusal(code, refusals[code]);
    turn.state.random = turn.random.state;
    return { ok: true, state: turn.state, events };
  }

  return {
    name,
    version,
    maxDifficulty,
    options,
    timed: 'wait' in moveReaders,
    start,
    moves: (state) => (state.over ? [] : definition.moves(state)),
    play,
    rate: definition.rate,
  };
}
