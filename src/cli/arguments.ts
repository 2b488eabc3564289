/** Reads the command line. Whatever is wrong with a call is found here, before any file is opened. */
import { parseArgs } from 'node:util';
import { readGoal } from '../core/goal.js';
import { PUZZLES } from '../puzzles/all/list.js';
import { causeOf, isObject, quote } from '../core/shape.js';
import type { Expect } from '../core/expect.js';

const NAMES = PUZZLES.map(({ name }) => name).join(', ');

export const USAGE = `Usage: shoal-puzzles verify [flags] FILE...

Replays each record and tells whether its moves give its score.
A FILE is JSON or JSON Lines, in UTF-8 or in UTF-16 with a byte order mark.
It may be a pattern such as *.json, and "-" is standard input.

  --json            Print one line of JSON for each file
  -h, --help        Print this text
  -v, --version     Print the version

To accept only finished games of one kind, as a leaderboard would:

  --puzzle NAME     ${NAMES}
  --difficulty N    The level
  --seed TEXT       The seed; a daily game's is like daily-2027-01-31
  --rules N         The version of the rules
  --options JSON    The puzzle's options, as an object
  --setup JSON      The starting position, as an object
  --goal JSON       The goal, such as {"score":100,"moves":3}

With any of these seven, a record must have the default options, no setup and
no goal, unless --options, --setup or --goal says otherwise.

Exit code: 0 if every record holds, 1 if any does not or cannot be read,
2 for a wrong call.

Example: shoal-puzzles verify --puzzle mackerel --difficulty 2 --seed harbor game.json`;

export class WrongCall extends Error {}

export type Call =
  { command: 'help' | 'version' } | { command: 'verify'; files: string[]; json: boolean; expect?: Expect };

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

function puzzleName(text: string, flag: string): string {
  const name = text.trim().toLowerCase();
  if (PUZZLES.some((rules) => rules.name === name)) return name;
  throw new WrongCall(`${flag} takes one of ${NAMES}, not ${quote(text)}.`);
}

const EXPECT_FLAGS: Record<string, (text: string, flag: string) => unknown> = {
  puzzle: puzzleName,
  difficulty: wholeNumber,
  seed: (text) => text,
  rules: wholeNumber,
  options: jsonObject,
  setup: jsonObject,
  goal: jsonObject,
};

/** A game that cannot be dealt would have every record refused, and the fault would seem to be theirs. */
function checkDealable(expect: Partial<Expect>): void {
  try {
    readGoal(expect.goal);
    PUZZLES.find(({ name }) => name === expect.puzzle)?.start({ seed: '', ...expect });
  } catch (error) {
    // Whether a setup fits may depend on a level or a deal that the flags leave open.
    const open = expect.difficulty === undefined || expect.seed === undefined;
    if (!open || !causeOf(error).startsWith('setup')) throw new WrongCall(`--${causeOf(error)}.`);
  }
}

function parse(args: string[]): { values: Record<string, unknown>; positionals: string[] } {
  try {
    return parseArgs({
      args,
      options: {
        ...Object.fromEntries(
          Object.keys(EXPECT_FLAGS).map((name) => [name, { type: 'string', multiple: true } as const]),
        ),
        json: { type: 'boolean' },
        help: { type: 'boolean', short: 'h' },
        version: { type: 'boolean', short: 'v' },
      },
      strict: true,
      allowPositionals: true,
    });
  } catch (error) {
    throw new WrongCall(causeOf(error).replaceAll('\n', ' '));
  }
}

export function readCall(args: string[]): Call {
  const { values, positionals } = parse(args);
  const [command, ...files] = positionals;
  if (values.help || command === 'help') return { command: 'help' };
  if (values.version) return { command: 'version' };

  const expect: Record<string, unknown> = {};
  for (const [name, read] of Object.entries(EXPECT_FLAGS)) {
    const given = (values[name] ?? []) as string[];
    if (given.length > 1) throw new WrongCall(`--${name} is given twice.`);
    if (given.length) expect[name] = read(given[0], `--${name}`);
  }
  checkDealable(expect);

  if (command === undefined) throw new WrongCall('Give a command: shoal-puzzles verify FILE...');
  if (command !== 'verify') throw new WrongCall(`There is no command ${quote(command)}; the only one is "verify".`);
  if (!files.length) throw new WrongCall('Name a file to verify, or "-" for standard input.');
  if (files.indexOf('-') !== files.lastIndexOf('-')) throw new WrongCall('Standard input can be read only once.');
  const expecting = Object.keys(expect).length > 0;
  return { command, files, json: !!values.json, expect: expecting ? (expect as unknown as Expect) : undefined };
}
