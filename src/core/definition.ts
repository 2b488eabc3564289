/** What an author writes to define a puzzle's rules, and the checks that catch a slip in it at once. */
import type { GameLength } from './goal.js';
import { optionShape } from './options.js';
import type { Random } from './random.js';
import type { Standing } from './rating.js';
import type { GameEvent, GameState, Move, OptionSpec, Rules } from './rules.js';
import { demand, int, isObject, type Shapes, text } from './shape.js';
import type { Mechanics } from './turn.js';

/** A puzzle's own fields: its state without the common ones. */
export type Own<S extends GameState> = Omit<S, keyof GameState>;

/** What a game is dealt from. `setup` has been read by the puzzle's shapes, and is `{}` if there was none. */
export type Deal<S extends GameState, Setup = Own<S>> = Pick<S, 'rules' | 'difficulty' | 'options'> & {
  readonly setup: Partial<Setup>;
  readonly random: Random;
};

/** One version of a puzzle's rules. It needs `name`, `moveShapes`, `deal`, `moves` and `apply`. */
export interface Definition<
  S extends GameState,
  M extends Move,
  E extends GameEvent = GameEvent,
  Setup = Own<S>,
  Code extends string = string,
>
  extends Mechanics<S, M, E, Code>, Pick<Rules<S>, 'hasOpening'> {
  /** Lowercase letters and digits, with single hyphens between words. The tag is `puzzle-NAME`. */
  name: S['puzzle'];
  /** The number of levels, 1 if left out. */
  maxDifficulty?: number;
  /** Each becomes an attribute and a property of the element. */
  options?: Record<keyof S['options'], OptionSpec>;
  /** A reader for each field that a `setup` may replace. Left out, the puzzle takes no setup. */
  setupShapes?: Shapes<Setup>;
  /** A reader for each field of each type of move. Having `wait` among them makes the puzzle timed. */
  moveShapes: { [T in M['type']]: Shapes<Omit<Extract<M, { type: T }>, 'type'>> };
  /** Why a move can be refused, by code, in a few words for the player. A code with no words is its own reason. */
  refusals?: Readonly<Record<Code, string>>;
  /** The starting fields, with the setup applied. Use `demand` to refuse a setup whose fields disagree. */
  deal(deal: Deal<S, Setup>): Own<S> & { score?: number; over?: boolean };
  /** The legal moves of a game that is not over. */
  moves(state: S): M[];
  /**
   * What the rating goes by: usually `byPoints`. `share` is the part of a whole game that a goal's limits allow.
   * Left out, a game rates `good` if it has scored, and `poor` if not.
   */
  standing?(state: S, share: number): Standing;
  /** How long a whole game usually is, from which `share` is worked out. Without it, `share` is always 1. */
  length?(state: S): GameLength;
}

/** The fields that the core keeps in a state. A puzzle's deal may also set `score` and `over`. */
const COMMON_FIELDS = /^(puzzle|rules|difficulty|seed|options|random|goal|spent|outcome)$/;

/** The attributes, properties and methods that the element has already. */
const TAKEN_NAMES = new RegExp(
  '^(puzzle|rules|difficulty|seed|options|setup|goal|target|moves|seconds|(move|time)limit|challenges?|picker|timezone|' +
    'date|attempts|assists|shareurl|(clock|animation)speed|chrome|autopause|paused|untimed|practice|' +
    'tutorial|persist|theme|palette|sound|state|score|record|saved|stats|actions|play|restart|undo|redo|load|replay|' +
    'name|form|id|class|style|title|lang|dir|hidden|slot|part|role|inert|focus|blur|click|remove|children|translate)$',
  'i',
);

/** Refuses an own field that would overwrite a common one. */
export function checkFields(fields: object, path: string): void {
  for (const field in fields) demand(!COMMON_FIELDS.test(field), `${path}.${field}`, 'be renamed: every state has it');
}

/** Throws a `RangeError` that names the first mistake. */
export function checkDefinition(definition: Definition<GameState, Move, GameEvent, object>): void {
  const { name, maxDifficulty = 1, options = {}, setupShapes = {}, moveShapes } = definition;
  text(/^[a-z][a-z\d]*(-[a-z\d]+)*$/, 'lowercase letters and digits, such as pike or pike-2')(name, 'name');
  int(1, 99)(maxDifficulty, `${name}.maxDifficulty`);
  demand(isObject(moveShapes), `${name}.moveShapes`, 'be an object');
  for (const method of ['deal', 'moves', 'apply'] as const) {
    demand(typeof definition[method] === 'function', `${name}.${method}`, 'be a function');
  }
  for (const [option, spec] of Object.entries(options)) {
    const path = `${name}.options.${option}`;
    demand(/^[a-z][a-zA-Z\d]*$/.test(option), path, 'be named in camel case, such as boardSize');
    demand(!TAKEN_NAMES.test(option), path, 'be renamed: the element has that name already');
    demand(isObject(spec) && ('choices' in spec || spec.min <= spec.max), path, 'have choices, or a min and a max');
    optionShape(spec)(spec.default, `${path}.default`);
  }
  checkFields(setupShapes, `${name}.setupShapes`);
}
