/** Gathers the English messages from the source, in the shape that `registerLocale` takes. */
import { pathToFileURL } from 'node:url';
import { filesUnder, fromRoot, puzzles } from '../project.mjs';

type Table = Record<string, string | Record<string, string>>;

/**
 * Every object that a file named `*messages.ts` exports is a table of English. One in a puzzle's folder is that
 * puzzle's, and any other is shared.
 */
export async function englishMessages(): Promise<Record<string, Table>> {
  const english: Record<string, Table> = Object.fromEntries(['shared', ...puzzles].map((name) => [name, {}]));
  for (const file of filesUnder('src')) {
    if (!/messages\.ts$/.test(file)) continue;
    const owner = puzzles.find((name) => file.startsWith(`src/puzzles/${name}/`)) ?? 'shared';
    const exported: unknown[] = Object.values(await import(pathToFileURL(fromRoot(file)).href));
    Object.assign(english[owner], ...exported.filter((value) => typeof value === 'object' && !Array.isArray(value)));
  }
  return english;
}
