import { openScores } from './scores.js';
import { leaderboard } from './server.js';

const { DATABASE_URL, DATABASE_AUTH_TOKEN, HOST = '127.0.0.1', PORT = 8080 } = process.env;

const scores = await openScores(DATABASE_URL || new URL('scores.db', import.meta.url).href, DATABASE_AUTH_TOKEN);
const server = leaderboard(scores).listen(Number(PORT), HOST, () => {
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  console.log(`The leaderboard is at http://${HOST}:${port}/`);
});
