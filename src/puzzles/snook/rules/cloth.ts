/** What workers sew and customers want. */
import { COLORS, KINDS, PATTERNS } from './state.js';
import type { Bench, Bolt, Customer, Garment, Kind, Pattern, Thing, Wildcard, Worker } from './state.js';

/** The one value that makes three all the same or all different. */
export const third = <T>(values: readonly T[], a: T, b: T): T =>
  values[(6 - values.indexOf(a) - values.indexOf(b)) % 3];

export const isGarment = (thing: Thing): thing is Garment => 'kind' in thing;

export const isKind = (kind: Kind | Pattern): kind is Kind => KINDS.includes(kind as Kind);

/** The bandana, the shirt and the pants that would each put a customer's outfit right. */
export const wants = (customer: Customer): Garment[] =>
  KINDS.map((kind, index) => {
    const a = customer[KINDS[(index + 1) % 3]];
    const b = customer[KINDS[(index + 2) % 3]];
    return { kind, color: third(COLORS, a.color, b.color), pattern: third(PATTERNS, a.pattern, b.pattern) };
  });

export function isWanted(customer: Customer, { kind, color, pattern }: Garment): boolean {
  const wanted = wants(customer)[KINDS.indexOf(kind)];
  return pattern === wanted.pattern && (color === wanted.color || color === 'black');
}

export function moodOf({ patience }: Customer): 'smiling' | 'yellow' | 'red' {
  if (patience > 4) return 'smiling';
  return patience > 2 ? 'yellow' : 'red';
}

/** The garment that a worker makes of a bolt. */
export const sewnBy = (worker: Worker, { color, pattern, sew }: Bolt): Garment => ({
  kind: sew ?? KINDS[KINDS.findIndex((kind) => worker[kind] === pattern)],
  color,
  pattern,
});

/** Whether sewing this bolt earns the spool's bonus. */
export const suitsSpool = (spool: Bench['spool'], worker: Worker, bolt: Bolt): boolean =>
  !!spool && spool !== 'black' && third(COLORS, spool, worker.color) === bolt.color;

/** A bolt after it has taken the wildcard. */
export const withWildcard = (bolt: Bolt, { kind }: Wildcard): Bolt =>
  isKind(kind) ? { ...bolt, sew: kind } : { color: 'black', pattern: kind };
