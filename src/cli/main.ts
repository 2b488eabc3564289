#!/usr/bin/env node
/** The `shoal-puzzles` command. */
import { createRequire } from 'node:module';
import { verify } from '../core/index.js';
import { type Call, readCall, USAGE, WrongCall } from './arguments.js';
import { readText } from './input.js';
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
  let exit = EXIT.holds;
  for (const file of call.files) {
    const text = await readText(file);
    const result = typeof text === 'string' ? verify(text, call.expect) : text;
    print((call.json ? asJson : asSentence)(file, result));
    if (!result.ok) exit = EXIT.refused;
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
