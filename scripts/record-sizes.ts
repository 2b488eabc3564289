/** `npm run sizes`: records the sizes that `npm test` holds the scripts to. */
import { writeFileSync } from 'node:fs';
import { measureSizes, SIZES_FILE } from './sizes.js';

const sizes = measureSizes();
writeFileSync(SIZES_FILE, `${JSON.stringify(sizes, null, 2)}\n`);
console.table(sizes);
