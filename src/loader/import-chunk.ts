/**
 * Imports a chunk in a way that can be tried again. A browser remembers that an address failed to import, so each new
 * try adds a query to it. The build makes the chunks import each other through this function too: otherwise they would
 * go on asking for the address that failed, or run a second copy of a chunk that came under another.
 */
type ImportChunk = (file: string, base: string) => Promise<unknown>;

const imports = new Map<string, Promise<unknown>>();
let failures = 0;
const queries = new Map<string, string>();

function importWithFreshAddress(file: string, base: string): Promise<unknown> {
  const { href } = new URL(file, base);
  const pending =
    imports.get(href) ??
    import(href + (queries.get(href) ?? '')).catch((error: unknown) => {
      imports.delete(href);
      queries.set(href, `?retry=${++failures}`);
      throw error;
    });
  imports.set(href, pending);
  return pending;
}

/** The chunks find the function under this symbol, and two loaders on one page share the first one's. */
export const importChunk = ((globalThis as Record<symbol, ImportChunk | undefined>)[
  Symbol.for('shoal-puzzles.import')
] ??= importWithFreshAddress);
