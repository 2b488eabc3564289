import { readFileSync } from 'node:fs';
import { fromRoot } from '../../scripts/project.mjs';

/** The fenced code of one language in a page of the manual. */
export const snippets = (page, language) =>
  [...readFileSync(fromRoot(page), 'utf8').matchAll(/^```(\w+)\n([^]*?)^```/gm)]
    .filter((match) => match[1] === language)
    .map((match) => match[2]);
