/** A reporter for Node's test runner that writes how many tests passed and failed, for `npm test` to add up. */
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';

/** @param {AsyncIterable<import('node:test/reporters').TestEvent>} events */
export default async function* tallyReporter(events) {
  const tally = { passed: 0, failed: 0, skipped: 0 };
  for await (const { type, data } of events) {
    if (type === 'test:fail') {
      // A suite that failed only because its tests did is not one more failure. One that threw is.
      if (Reflect.get(data.details.error, 'failureType') !== 'subtestsFailed') tally.failed++;
    } else if (type === 'test:pass' && data.details.type !== 'suite') {
      if (data.skip || data.todo) tally.skipped++;
      // Node passes a file that ran no test as if it were one.
      else if (resolve(data.name) !== data.file) tally.passed++;
      else {
        tally.failed++;
        yield `${data.name} ran no test.\n`;
      }
    }
  }
  if (process.env.SHOAL_TALLY) writeFileSync(process.env.SHOAL_TALLY, JSON.stringify(tally));
}
