/** A position as text that a person can edit, and the faults of such text in words. */
import { causeOf, isObject } from '../../src/core/shape.js';
import { t } from '../words.js';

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

/** Throws an error whose message is for the author to read. No text at all leaves everything to the deal. */
export function readPosition(text: string): object {
  let setup: unknown;
  try {
    setup = JSON.parse(text.trim() || '{}');
  } catch (error) {
    const line = /line (\d+)/.exec(causeOf(error))?.[1];
    throw new SyntaxError(line ? t('text-unreadable-at', { line }) : t('text-unreadable'), { cause: error });
  }
  if (!isObject(setup)) throw new SyntaxError(t('text-no-object'));
  return setup;
}

/** The rules name a fault by its path, as in `setup.tray[0].color must…`. This gives “tray”, item 1, “color” must… */
export function inWords(error: unknown): string {
  if (error instanceof SyntaxError) return error.message;
  const cause = causeOf(error).replace(/\bsetup(\.[\w.[\]]*[\w\]])?/g, (path) => {
    const steps = [...path.matchAll(/\.([^.[]+)|\[(\d+)\]/g)];
    return steps.map(([, name, index]) => (name ? `“${name}”` : `item ${Number(index) + 1}`)).join(', ') || 'it';
  });
  return t('position-refused', { cause: `\u2068${cause}\u2069` });
}
