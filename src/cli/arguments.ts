/** Reads the command line. Whatever is wrong with a call is found here, before any record is opened. */
import { parseArgs } from 'node:util';
import type { VerifyResult } from '../core/replay.js';
import { causeOf, quote } from '../core/shape.js';
import { createVerifier } from '../core/verify.js';
import { EXPECT_FLAGS, type Flags, readExpect } from './expected.js';
import { knownPuzzles } from './modules.js';
import { WrongCall } from './usage.js';

/** A call of `verify` or `inspect`. `judge` is the one that was asked for, with all that its flags say. */
export interface Replaying {
  readonly command: 'replay';
  readonly files: readonly string[];
  readonly json: boolean;
  judge(record: string): VerifyResult;
}

export type Call =
  | { readonly command: 'help' }
  | { readonly command: 'version' }
  | { readonly command: 'create'; readonly name: string }
  | Replaying;

function parse(args: string[]): { values: Record<string, unknown>; positionals: string[] } {
  const withValues = [...EXPECT_FLAGS, 'with'].map((name) => [name, { type: 'string', multiple: true }] as const);
  try {
    return parseArgs({
      args,
      options: {
        ...Object.fromEntries(withValues),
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

async function judgeOf(command: 'verify' | 'inspect', flags: Flags): Promise<Replaying['judge']> {
  const known = await knownPuzzles(flags.with ?? []);
  const { verify, inspect } = createVerifier(...known);
  if (command === 'verify') {
    const expect = readExpect(flags, known);
    return (record) => verify(record, expect);
  }
  const stray = EXPECT_FLAGS.find((name) => flags[name]);
  if (stray) throw new WrongCall(`"inspect" takes any record, so --${stray} goes with "verify" only.`);
  return inspect;
}

function readCreate(names: string[], flags: string[]): Call {
  if (names.length !== 1) throw new WrongCall('Give the new puzzle one name, as in: shoal-puzzles create pike');
  if (flags.length) throw new WrongCall(`"create" takes no flag, so leave out --${flags[0]}.`);
  return { command: 'create', name: names[0] };
}

export async function readCall(args: string[]): Promise<Call> {
  const { values, positionals } = parse(args);
  const [command, ...files] = positionals;
  if (values.help || command === 'help') return { command: 'help' };
  if (values.version) return { command: 'version' };

  if (command === undefined) throw new WrongCall('Give a command: shoal-puzzles verify FILE...');
  if (command === 'create') return readCreate(files, Object.keys(values));
  if (command !== 'verify' && command !== 'inspect') {
    throw new WrongCall(`There is no command ${quote(command)}. The commands are "verify", "inspect" and "create".`);
  }
  const judge = await judgeOf(command, values as Flags);
  if (!files.length) throw new WrongCall(`Name a file to ${command}, or "-" for standard input.`);
  if (files.indexOf('-') !== files.lastIndexOf('-')) throw new WrongCall('Standard input can be read only once.');
  return { command: 'replay', files, json: Boolean(values.json), judge };
}
