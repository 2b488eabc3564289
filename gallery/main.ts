/** The gallery: today's puzzles, a configurator with its embed code, and a verifier of records. */
import { PUZZLES } from '../src/puzzles/all/list.js';
import { Configurator } from './configurator.js';
import { showDaily } from './daily.js';
import { logEvents } from './event-log.js';
import { byId, definitionOf, revealWhatOpens } from './page.js';
import { takeAway } from './take-away.js';
import { takeRecords } from './verifier.js';

/** The configurator lists each puzzle's challenges, which an element loads only when it needs them. */
async function showConfigurator(): Promise<void> {
  const sets = PUZZLES.map(({ name }) => definitionOf(name).challenges);
  await Promise.all(sets.map((set) => (set && 'load' in set ? set.load() : set)));
  const configurator = new Configurator();
  byId('take').addEventListener('click', () => takeAway(configurator.embed));
}

showDaily();
logEvents();
takeRecords();
revealWhatOpens();
void showConfigurator();
