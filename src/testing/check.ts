/** What a contract is made of. Nothing here needs Node or a browser, so the checks run in either. */
import { canonical } from '../core/json.js';

/** One promise of a contract. Give both fields to your runner's `test`. */
export interface Check {
  readonly name: string;
  /** Throws or rejects with an `Error` that says what is wrong, and where. */
  run(): void | Promise<void>;
}

/** The checks of one contract, from their bodies by name. */
export const checksOf = (subject: string, bodies: Record<string, Check['run']>): Check[] =>
  Object.entries(bodies).map(([promise, run]) => ({ name: `${subject}: ${promise}`, run }));

export function ensure(holds: unknown, fault: string): asserts holds {
  if (!holds) throw new Error(fault);
}

export const same = (a: unknown, b: unknown): boolean => canonical(a) === canonical(b);

/** A value as JSON, cut to a length that suits a message. */
export function show(value: unknown): string {
  const text = JSON.stringify(value) ?? String(value);
  return text.length > 200 ? `${text.slice(0, 200)}…` : text;
}

/** The first field in which two objects differ, if there is one. */
export const differingField = (a: object, b: object): string | undefined =>
  Object.keys({ ...a, ...b }).find((field) => !same(Reflect.get(a, field), Reflect.get(b, field)));
