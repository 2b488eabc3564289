/** One line for each file. Names and seeds are other people's text, so nothing in them may steer a terminal. */
import type { Verified, VerifyResult } from '../core/replay.js';

/** Escapes control, invisible and direction-changing characters in JSON's way, so that JSON stays JSON. */
export const printable = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, (char) =>
    char.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
  );

/** `verify`'s result, with the file's name, its line in JSON Lines, and without the final state. */
export const asJson = (file: string, result: VerifyResult, line?: number): string =>
  printable(JSON.stringify({ file, line, ...result, state: undefined }));

function describe(result: Verified): string {
  const { puzzle, difficulty, seed, options, goal, outcome, score, over, rating, assists, hasSetup } = result;
  return [
    `${puzzle} level ${difficulty}`,
    `seed ${JSON.stringify(seed)}`,
    ...Object.entries(options).map(([name, value]) => `${name} ${value}`),
    ...(goal ? [`goal ${JSON.stringify(goal)}`] : []),
    `score ${score}`,
    ...(outcome ? [outcome] : []),
    over ? `rated ${rating}` : 'unfinished',
    ...(hasSetup ? ['from a setup'] : []),
    ...(assists.length ? [`assisted by ${assists.join(' and ')}`] : []),
  ].join(', ');
}

export function asSentence(file: string, result: VerifyResult, line?: number): string {
  const verdict = result.ok ? `ok: ${describe(result)}` : `refused (${result.code}): ${result.reason}`;
  return printable(`${file === '-' ? 'standard input' : file}${line ? `:${line}` : ''}: ${verdict}`);
}
