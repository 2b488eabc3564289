/** The gallery: every puzzle, a configurator, today's game, and a verifier of records. */
import { PUZZLES } from '../src/core/puzzles.js';
import { showCards } from './cards.js';
import { Configurator } from './configurator.js';
import { logEvents } from './event-log.js';
import { byId, create } from './page.js';
import { takeRecords } from './verifier.js';

const configurator: Configurator = new Configurator(showCards((name) => configurator.choose(name)));
logEvents();
configurator.choose(PUZZLES[0].name);
byId('settings').addEventListener('submit', (event) => event.preventDefault());

// The puzzles take turns, a UTC day each.
const today = PUZZLES[Math.floor(Date.now() / 86_400_000) % PUZZLES.length];
byId('daily-game').append(Object.assign(create(today.name), { seed: 'daily', persist: 'gallery' }));

takeRecords();
