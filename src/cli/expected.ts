/** Reads the flags that say which game `verify` expects. */
import type { Expect } from '../core/expect.js';
import { readGoal } from '../core/goal.js';
import { type Assist, ASSISTS } from '../core/record.js';
import type { Rules } from '../core/rules.js';
import { causeOf, isObject, quote } from '../core/shape.js';
import { dailyChallenge } from '../entries/challenges.js';
import { WrongCall } from './usage.js';

/** The values that were given for each flag, by its name. */
export type Flags = Readonly<Record<string, readonly string[] | undefined>>;

function wholeNumber(text: string, flag: string): number {
  if (/^\s*0*[1-9]\d{0,8}\s*$/.test(text)) return Number(text);
  throw new WrongCall(`${flag} takes a whole number from 1 up, not ${quote(text)}.`);
}

function jsonObject(text: string, flag: string): object {
  try {
    const value: unknown = JSON.parse(text);
    if (isObject(value)) return value;
  } catch {
    // The message below suits both faults.
  }
  throw new WrongCall(`${flag} takes a JSON object, not ${quote(text)}.`);
}

function wordFrom<T extends string>(choices: readonly T[], text: string, flag: string): T {
  const word = choices.find((choice) => choice === text.trim().toLowerCase());
  if (word) return word;
  throw new WrongCall(`${flag} takes one of ${choices.join(', ')}, not ${quote(text)}.`);
}

/** The flags that `--daily` stands for, each with its reader. */
const GAME_FLAGS: Record<string, (text: string, flag: string) => unknown> = {
  difficulty: wholeNumber,
  seed: (text) => text,
  rules: wholeNumber,
  options: jsonObject,
  setup: jsonObject,
  goal: jsonObject,
};

export const EXPECT_FLAGS = ['puzzle', 'daily', ...Object.keys(GAME_FLAGS), 'allow-assists'];

function single(flags: Flags, name: string): string | undefined {
  const [first, ...more] = flags[name] ?? [];
  if (more.length) throw new WrongCall(`--${name} is given twice.`);
  return first;
}

function assistsIn(lists: readonly string[]): Assist[] {
  const words = lists.flatMap((list) => list.split(/[\s,]+/)).filter((word) => word && word !== 'none');
  return words.map((word) => wordFrom(ASSISTS, word, '--allow-assists'));
}

/** A game that cannot be dealt would have every record refused, and the fault would seem to be theirs. */
function checkDealable(expect: Expect, known: readonly Rules[]): void {
  try {
    readGoal(expect.goal);
    known.find(({ name }) => name === expect.puzzle)?.start({ seed: '', ...expect });
  } catch (error) {
    // Whether a setup fits may depend on a level or a deal that the flags leave open.
    const open = expect.difficulty === undefined || expect.seed === undefined;
    if (!open || !causeOf(error).startsWith('setup')) throw new WrongCall(`--${causeOf(error)}.`);
  }
}

function dailyGame({ puzzle, ...rest }: Expect, date: string): Expect {
  const [other] = Object.keys(rest);
  if (other) throw new WrongCall(`--daily says which game it is, so it does not go with --${other}.`);
  if (!puzzle) throw new WrongCall('--daily needs --puzzle.');
  try {
    return dailyChallenge(puzzle, date.trim());
  } catch (error) {
    throw new WrongCall(`With --daily, the ${causeOf(error)}.`);
  }
}

export function readExpect(flags: Flags, known: readonly Rules[]): Expect {
  const game: Record<string, unknown> = {};
  const puzzle = single(flags, 'puzzle');
  const names = known.map(({ name }) => name);
  if (puzzle !== undefined) game.puzzle = wordFrom(names, puzzle, '--puzzle');
  for (const [name, read] of Object.entries(GAME_FLAGS)) {
    const text = single(flags, name);
    if (text !== undefined) game[name] = read(text, `--${name}`);
  }
  const date = single(flags, 'daily');
  const expect = date === undefined ? game : dailyGame(game, date);
  checkDealable(expect, known);
  return { ...expect, allowAssists: assistsIn(flags['allow-assists'] ?? []) };
}
