#!/usr/bin/env node
/** The `shoal-puzzles` command. */
import { createRequire } from 'node:module';
import { verify, type VerifyResult } from '../entries/core.js';
import { type Call, readCall, USAGE, WrongCall } from './arguments.js';
import { expand, readText, recordsIn } from './input.js';
import { asJson, asSentence, printable } from './report.js';

const EXIT = { holds: 0, refused: 1, wrongCall: 2 };

// When the reader has gone, as `head` does, the files are still checked, so that the exit code stays true.
process.stdout.on('error', ({ code }: NodeJS.ErrnoException) => {
  if (code === 'EPIPE') return;
  console.error(`shoal-puzzles: the results could not be written (${code}).`);
  process.exit(EXIT.wrongCall);
});

const print = (line: string): unknown => process.stdout.write(`${line}\n`);

async function run(call: Call): Promise<number> {
  if (call.command !== 'verify') {
    const { version } = createRequire(import.meta.url)('shoal-puzzles/package.json') as { version: string };
    print(call.command === 'help' ? USAGE : version);
    return EXIT.holds;
  }
  const { files, json, expect } = call;
  let exit = EXIT.holds;
  function report(file: string, result: VerifyResult, line?: number): void {
    print((json ? asJson : asSentence)(file, result, line));
    if (!result.ok) exit = EXIT.refused;
  }
  for (const file of files.flatMap(expand)) {
    const text = await readText(file);
    if (typeof text !== 'string') report(file, text);
    else for (const record of recordsIn(text)) report(file, verify(record.json, expect), record.line);
  }
  return exit;
}

try {
  process.exitCode = await run(readCall(process.argv.slice(2)));
} catch (error) {
  if (!(error instanceof WrongCall)) throw error;
  console.error(`shoal-puzzles: ${printable(error.message)}\nRun "shoal-puzzles --help" for the usage.`);
  process.exitCode = EXIT.wrongCall;
}
