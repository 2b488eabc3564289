/** The contract of all rules: whatever a server needs in order to replay a record. */
import { canonical, copyJson } from '../core/json.js';
import { sum } from '../core/lists.js';
import { RATINGS } from '../core/rating.js';
import { type GameEvent, type GameState, isScore, type Move, type Rules, type WaitMove } from '../core/rules.js';
import { type Check, checksOf, differingField, ensure, same, show } from './check.js';
import { ensurePlain, guarded } from './guards.js';
import { levelsOf, walk, type WalkOptions } from './walk.js';

/** What `rulesContract` may be told. */
export interface RulesContractOptions<S extends GameState = GameState, M extends Move = Move> extends WalkOptions<S> {
  /** Throws if a step breaks a law of the puzzle's own. */
  invariant?(before: S, move: M | WaitMove, after: S, events: readonly GameEvent[]): void;
  /** Equal for two ways to write one move, as when its cells may come in any order. Left out, it is the move's JSON. */
  keyOf?(move: M): string;
  /** The fields that make up a position. Left out, they are all that a setup may have. */
  readonly fields?: readonly string[];
}

const NOT_MOVES = [undefined, null, 3, 'go', [], {}, { type: 'constructor' }, { type: 'wait', ms: 0.5 }];
const SAMPLE_SIZE = 40;

function checkDeals(rules: Rules): void {
  for (const level of levelsOf(rules)) {
    const deal = (): GameState => guarded(rules).start({ ...level, seed: 'harbor' });
    const first = deal();
    ensurePlain(first, 'state');
    const field = differingField(copyJson(first), deal());
    ensure(!field, `One seed dealt two values of state.${field}. A deal may depend only on what it is given.`);
  }
}

function checkSteps(rules: Rules, options: RulesContractOptions): void {
  for (const { before, move, after, events } of walk(rules, options)) {
    const who = `The move ${show(move)}`;
    ensurePlain(after, 'state');
    for (const event of events) ensurePlain(event, 'event');
    ensure(Number.isSafeInteger(after.score), `${who} made the score ${after.score}, which is not a whole number.`);
    const points = sum(events.filter(isScore).map((event) => event.points));
    ensure(points === after.score - before.score, `${who} set state.score itself. Emit a score event instead.`);
    const again = rules.play(copyJson(before), copyJson(move));
    const repeats = same(again, { ok: true, state: after, events });
    ensure(repeats, `${who} did something else the second time. A move may depend only on the state.`);
    ensure(RATINGS.includes(rules.rate(after)), 'The `standing` of a game must have five steps.');
    options.invariant?.(before, move, after, events);
  }
}

/** The moves of an earlier position are well formed, and mostly illegal by now. */
function checkListing(rules: Rules, options: RulesContractOptions): void {
  const { keyOf = canonical } = options;
  let earlier: Move[] = [];
  for (const { index, before } of walk(rules, options)) {
    if (index % 10 !== 2) continue;
    const moves = rules.moves(before);
    const listed = new Set(moves.map((move) => keyOf(move)));
    ensure(listed.size === moves.length, '`moves` lists one move twice.');
    const stride = Math.ceil(moves.length / SAMPLE_SIZE);
    const sample = moves.filter((_, position) => (position + index) % stride === 0);
    for (const move of [...sample, ...earlier]) {
      const { ok } = guarded(rules).play(before, move);
      const fault = ok ? 'is accepted, but `moves` does not list it' : 'is listed by `moves`, but refused';
      ensure(ok === listed.has(keyOf(move)), `${show(move)} ${fault}.`);
    }
    earlier = sample;
  }
}

function checkSetups(rules: Rules, options: RulesContractOptions): void {
  for (const { index, after } of walk(rules, options)) {
    if (index % 10 !== 1 || after.over) continue;
    const fields = options.fields ?? rules.at(after.rules).setupFields ?? [];
    const positionOf = (state: GameState): object =>
      Object.fromEntries(Object.entries(state).filter(([field]) => fields.includes(field)));
    const setup = positionOf(after);
    const { difficulty, options: chosen, rules: version } = after;
    const again = rules.start({ difficulty, options: chosen, rules: version, seed: 'other', setup });
    const field = differingField(setup, positionOf(again));
    ensure(!field, `The deal did not take setup.${field} as it was given.`);
  }
}

function checkNonsense(rules: Rules, { fields = rules.setupFields ?? [] }: RulesContractOptions): void {
  const state = rules.start({ seed: 'harbor' });
  for (const move of NOT_MOVES) {
    const result = rules.play(state, move as Move);
    ensure(!result.ok && result.code === 'bad-move', `${show(move)} must be refused as a bad-move.`);
  }
  for (const field of fields) {
    let thrown: unknown;
    try {
      rules.start({ seed: 'harbor', setup: { [field]: 'nonsense?' } });
    } catch (error) {
      thrown = error;
    }
    const isNamed = thrown instanceof RangeError && thrown.message.includes(`setup.${field}`);
    ensure(isNamed, `Nonsense in setup.${field} must be refused by a RangeError that names that field.`);
  }
}

function checkWaits(rules: Rules, options: RulesContractOptions): void {
  function waited(state: GameState, ms: number): GameState {
    const result = guarded(rules).play(state, { type: 'wait', ms });
    ensure(result.ok || state.over, `A wait of ${ms} ms was refused.`);
    return result.ok ? result.state : state;
  }
  for (const { index, before } of walk(rules, options)) {
    if (index % 10 !== 1 || !rules.at(before.rules).timed) continue;
    const first = index * 331;
    const second = Math.abs(40_000 - index * 97);
    const field = differingField(waited(waited(before, first), second), waited(before, first + second));
    ensure(!field, `Waits of ${first} and ${second} ms give another state.${field} than one wait of their sum.`);
  }
  for (const level of levelsOf(rules).filter((each) => rules.at(each.rules).timed)) {
    const rested = waited(rules.start({ ...level, seed: 'harbor' }), Number.MAX_SAFE_INTEGER);
    const field = differingField(rested, waited(rested, 1e6));
    ensure(!field, `The clock must come to rest, but state.${field} still changes after the longest wait.`);
  }
}

/** Plays seeded random games at every level of every version, and checks that each would replay on a server. */
export function rulesContract<S extends GameState, M extends Move>(
  given: Rules<S, M>,
  givenOptions: RulesContractOptions<S, M> = {},
): Check[] {
  // The types have been checked at the door. From here on, every puzzle is alike.
  const rules = given as Rules;
  const options = givenOptions as RulesContractOptions;
  const bodies: Record<string, Check['run']> = {
    'one seed deals one game': () => checkDeals(rules),
    'every move replays, in plain JSON, with score events that add up': () => checkSteps(rules, options),
    'the moves that are listed are just those that are accepted': () => checkListing(rules, options),
    'any position of play is taken as a setup': () => checkSetups(rules, options),
    'nonsense is refused, as a move and in a setup': () => checkNonsense(rules, options),
  };
  if (rules.timed) bodies['waits add up, and the clock comes to rest'] = () => checkWaits(rules, options);
  return checksOf(`${rules.name} rules`, bodies);
}
