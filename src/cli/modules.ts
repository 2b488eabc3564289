/** Loads the puzzles that `--with` names. */
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Rules } from '../core/rules.js';
import { causeOf, isObject } from '../core/shape.js';
import { PUZZLES } from '../puzzles/all/list.js';
import { WrongCall } from './usage.js';

const isRules = (value: unknown): value is Rules =>
  isObject(value) &&
  typeof value.name === 'string' &&
  typeof value.play === 'function' &&
  typeof value.at === 'function';

/** A file, or else a package as a program in the current folder would find it. */
async function exportsOf(module: string): Promise<unknown[]> {
  try {
    const request = existsSync(module) ? resolve(module) : module;
    const path = createRequire(resolve('index.js')).resolve(request);
    return Object.values((await import(pathToFileURL(path).href)) as object);
  } catch (error) {
    const [cause] = causeOf(error).split('\n');
    throw new WrongCall(`--with could not load ${module}: ${cause}. It takes JavaScript that needs no browser.`);
  }
}

/** The package's own puzzles, and all the rules that the modules export. */
export async function knownPuzzles(modules: readonly string[]): Promise<Rules[]> {
  const known = [...PUZZLES];
  for (const module of modules) {
    const found = (await exportsOf(module)).flat().filter(isRules);
    if (!found.length) throw new WrongCall(`--with found no puzzle in ${module}. Export what defineRules returns.`);
    for (const rules of found) {
      const namesake = known.find(({ name }) => name === rules.name);
      if (!namesake) known.push(rules);
      else if (namesake !== rules)
        throw new WrongCall(`--with found a second puzzle named ${rules.name} in ${module}.`);
    }
  }
  return known;
}
