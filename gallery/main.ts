/** The gallery: every puzzle, a configurator, today's game, and a verifier of records. */
import { PUZZLES } from '../src/puzzles/all/list.js';
import { showCards } from './cards.js';
import { Configurator } from './configurator.js';
import { showDaily } from './daily.js';
import { logEvents } from './event-log.js';
import { byId, revealWhatOpens } from './page.js';
import { takeAway } from './take-away.js';
import { takeRecords } from './verifier.js';

const configurator: Configurator = new Configurator(showCards((name) => configurator.choose(name)));
logEvents();
configurator.choose(PUZZLES[0].name);
byId('take').addEventListener('click', () => takeAway(configurator.embed, 'Script'));

showDaily();
takeRecords();
revealWhatOpens();
