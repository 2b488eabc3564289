#!/usr/bin/env node
/** The `shoal-puzzles` command. */
import { createRequire } from 'node:module';
import type { VerifyResult } from '../core/replay.js';
import { type Call, readCall, type Replaying } from './arguments.js';
import { create } from './create.js';
import { expand, readText } from './input.js';
import { asJson, asSentence, printable } from './report.js';
import { type Place, recordsIn } from './split.js';
import { USAGE, WrongCall } from './usage.js';

const EXIT = { holds: 0, refused: 1, wrongCall: 2 };

// When the reader has gone, as `head` does, the files are still checked, so that the exit code stays true.
process.stdout.on('error', ({ code }: NodeJS.ErrnoException) => {
  if (code === 'EPIPE') return;
  console.error(`shoal-puzzles: the results could not be written (${code}).`);
  process.exit(EXIT.wrongCall);
});

const print = (line: string): unknown => process.stdout.write(`${line}\n`);

async function replay({ files, json, judge }: Replaying): Promise<number> {
  let exit = EXIT.holds;
  function report(file: string, result: VerifyResult, place: Place): void {
    print((json ? asJson : asSentence)(file, result, place));
    if (!result.ok) exit = EXIT.refused;
  }
  for (const file of files.flatMap(expand)) {
    const text = await readText(file);
    if (typeof text !== 'string') report(file, text, {});
    else for (const entry of recordsIn(text)) report(file, judge(entry.json), entry);
  }
  return exit;
}

async function run(call: Call): Promise<number> {
  if (call.command === 'replay') return replay(call);
  const { version } = createRequire(import.meta.url)('shoal-puzzles/package.json') as { version: string };
  if (call.command === 'create') print(create(call.name));
  else print(call.command === 'help' ? USAGE : version);
  return EXIT.holds;
}

try {
  process.exitCode = await run(await readCall(process.argv.slice(2)));
} catch (error) {
  if (!(error instanceof WrongCall)) throw error;
  console.error(`shoal-puzzles: ${printable(error.message)}\nRun "shoal-puzzles --help" for the usage.`);
  process.exitCode = EXIT.wrongCall;
}
