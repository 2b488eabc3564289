/** Reads a host's own list of challenges. */
import type { Marks } from '../../core/challenge.js';
import type { Rules, Settings } from '../../core/rules.js';
import { causeOf, demand, int, optional, text, tuple } from '../../core/shape.js';
import type { TitledChallenge } from '../../engine/settings.js';

const words = (max: number): ReturnType<typeof optional<string>> =>
  optional(text(new RegExp(`^.{0,${max}}$`, 's'), `text of at most ${max} characters`));

const score = int(1, Number.MAX_SAFE_INTEGER);

function readChallenge(rules: Rules, given: Record<string, unknown>, number: number): TitledChallenge {
  const settings = { ...given, seed: given.seed ?? `challenge-${number}`, rules: given.rules ?? 1 } as Settings;
  // Dealing the game checks all that says which game it is.
  const { difficulty, seed, options, goal, rules: version } = rules.start(settings);
  demand(goal?.score && goal.moves && !goal.seconds, 'goal', 'have a score and moves, and no seconds');
  const marks = optional(tuple<Marks>(score, score, score))(given.marks, 'marks');
  const rises = !marks || (marks[0] <= marks[1] && marks[1] <= marks[2] && marks[2] <= goal.score);
  demand(rises, 'marks', "rise, and go no higher than the goal's score");
  return {
    name: `challenge-${number}`,
    title: words(80)(given.title, 'title') ?? '',
    note: words(300)(given.note, 'note') ?? '',
    rules: version,
    difficulty,
    seed,
    options,
    setup: settings.setup ?? undefined,
    goal: { score: goal.score, moves: goal.moves },
    ...(marks ? { marks } : { par: int(1, goal.moves)(given.par ?? goal.moves, 'par') }),
  };
}

/** It throws a `RangeError` that names the challenge and the field at fault. */
export const readHostSet = (rules: Rules, list: readonly object[]): TitledChallenge[] =>
  list.map((given, index) => {
    try {
      return readChallenge(rules, { ...given }, index + 1);
    } catch (error) {
      throw new RangeError(`In challenge ${index + 1} of challenges, ${causeOf(error)}`, { cause: error });
    }
  });
