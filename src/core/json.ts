/** Comparing and copying JSON values by content. */
import { isObject } from './shape.js';

/** JSON with every object's keys in order, so that equal content gives equal text. */
export const canonical = (value: unknown): string =>
  JSON.stringify(value, (_key, each: unknown) =>
    isObject(each) ? Object.fromEntries(Object.entries(each).sort(([a], [b]) => (a < b ? -1 : 1))) : each,
  );

export const copyJson = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;

export const byteLength = (text: string): number => new TextEncoder().encode(text).length;
