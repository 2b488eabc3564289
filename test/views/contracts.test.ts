/** The five pass the public contracts of views, lessons and challenges. */
import { readFileSync } from 'node:fs';
import { fromRoot } from '../../scripts/project.mjs';
import * as elements from '../../src/puzzles/all/elements.js';
import { challengesContract, lessonContract, viewContract } from '../../src/testing/index.js';
import { itPasses } from '../support/contract.js';

for (const element of Object.values(elements)) {
  const file = fromRoot(`test/fixtures/challenges/${element.puzzle.rules.name}.json`);
  itPasses(viewContract(element, { games: 1, steps: 30 }));
  itPasses(lessonContract(element));
  itPasses(challengesContract(element, { solutions: JSON.parse(readFileSync(file, 'utf8')) }));
}
