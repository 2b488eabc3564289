/** The five pass the public contract of elements. */
import * as elements from '../../src/puzzles/all/elements.js';
import { elementContract } from '../../src/testing/index.js';

for (const { name, run } of Object.values(elements).flatMap(elementContract)) it(name, run);
