/** One line for each record. Names and seeds are other people's text, so nothing in them may steer a terminal. */
import type { Verified, VerifyResult } from '../core/replay.js';
import type { Place } from './split.js';

/** Escapes control, invisible and direction-changing characters in JSON's way, so that JSON stays JSON. */
export const printable = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, (char) =>
    char.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
  );

/** The result, with the file's name and the record's place in it, and without the final state. */
export const asJson = (file: string, result: VerifyResult, { line, index }: Place): string =>
  printable(JSON.stringify({ file, line, index, ...result, state: undefined }));

function describe(result: Verified): string {
  const { puzzle, rules, difficulty, seed, options, goal, outcome, score, over, rating, assists, hasSetup } = result;
  return [
    `${puzzle} level ${difficulty}`,
    ...(rules > 1 ? [`rules ${rules}`] : []),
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

/** What to do about a record that may be sound, and that `verify` was not told to expect. */
const ADVICE: Record<string, string | undefined> = {
  assisted: ' To accept it, use --allow-assists.',
  unfinished: ' To see what it holds, use "inspect".',
  'unexpected-game': ' To see what it holds, use "inspect".',
  'unknown-puzzle': ' To add a puzzle, use --with.',
};

function nameOf(file: string, { line, index }: Place): string {
  const name = file === '-' ? 'standard input' : file;
  if (line !== undefined) return `${name}:${line}`;
  return index === undefined ? name : `${name}[${index}]`;
}

export function asSentence(file: string, result: VerifyResult, place: Place): string {
  const name = nameOf(file, place);
  if (result.ok) return printable(`${name}: ok: ${describe(result)}`);
  return printable(`${name}: refused (${result.code}): ${result.reason}${ADVICE[result.code] ?? ''}`);
}
