/** A position as text that a person can edit, and the faults of such text in words. */
import { causeOf, isObject } from '../../src/core/shape.js';

const LINE = 44;

/** JSON with a line for each field, and for each item of a list that is too long for one line. */
export function positionText(setup: object): string {
  const fields = Object.entries(setup).map(([name, value]) => {
    const whole = JSON.stringify(value);
    if (whole.length <= LINE || !Array.isArray(value)) return `"${name}": ${whole}`;
    return `"${name}": [\n${value.map((item) => `  ${JSON.stringify(item)}`).join(',\n')}\n]`;
  });
  return `{\n${fields.join(',\n')}\n}`;
}

/** Throws an error whose message is for the maker to read. No text at all leaves the deal as it is. */
export function readPosition(text: string): object {
  let setup: unknown;
  try {
    setup = JSON.parse(text.trim() || '{}');
  } catch (error) {
    const line = /line (\d+)/.exec(causeOf(error))?.[1];
    const where = line ? ` near line ${line}` : '';
    throw new Error(`The text cannot be read${where}. Look for a missing or extra comma, quote or bracket`, {
      cause: error,
    });
  }
  if (!isObject(setup)) throw new Error('The text must begin with { and end with }');
  return setup;
}

const GOAL_WORDS: Record<string, string> = {
  'goal.score': 'The points to win',
  'goal.moves': 'The moves allowed',
  'goal.seconds': 'The seconds allowed',
};

/** The rules name a fault by its path, as in `setup.tray[0].color must…`. This gives “tray”, item 1, “color” must… */
export function inWords(error: unknown): string {
  const words = causeOf(error).replace(/^(setup|goal)\S*/, (path) => {
    const steps = [...path.matchAll(/\.([^.[]+)|\[(\d+)\]/g)].map(([, name, index]) =>
      name ? `“${name}”` : `item ${Number(index) + 1}`,
    );
    return GOAL_WORDS[path] ?? (steps.join(', ') || 'The position');
  });
  return `${words}.`;
}
