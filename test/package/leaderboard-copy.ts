/** The leaderboard example on the packed package, for its tests. Importing this installs it. */
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { playGame, randomPlayer } from '../../scripts/ratings/players.js';
import { dailySeed, mackerel } from '../../src/entries/core.js';
import { playedRecord } from '../cli/records.js';
import { copyExample, install, lend, pack, scratch } from './consumer.js';

const folder = scratch();
const project = install(join(folder, 'project'), pack(folder));
lend(project, '@libsql/client', '@types/node');
export const copy = copyExample(project, 'leaderboard');

const load = (file) => import(pathToFileURL(join(copy, file)).href);
export const newDatabase = () => pathToFileURL(join(folder, `${randomUUID()}.db`));

/** A whole daily game of Mackerel by random play. Each `player` plays another. */
export function gameOf(day, player = 'record') {
  const settings = { seed: dailySeed(day) };
  const { state, moves } = playGame(mackerel, settings, randomPlayer(mackerel, player));
  return { ...playedRecord(mackerel, settings, 0).record, moves, score: state.score };
}

/** The requests that the pages make, to the server at `url`. */
function clientOf(url) {
  async function ask(method, path, query, body, headers) {
    const text = typeof body === 'string' ? body : JSON.stringify(body);
    const response = await fetch(`${url}${path}?${new URLSearchParams(query)}`, { method, body: text, headers });
    return { status: response.status, ...(await response.json()) };
  }
  const ticketFor = async ({ puzzle, seed }) => (await ask('POST', 'tickets', { puzzle, seed })).ticket;
  const send = async (record, name = 'bot', ticket) =>
    ask('POST', 'scores', { name, ticket: ticket ?? (await ticketFor(record)) }, record);
  const tables = (day, query) => ask('GET', 'scores', { day, ...query });
  return { url, ask, ticketFor, send, tables };
}

/** A server in this process, whose clock stands at `clock.time`. */
export async function start(t, clock, database = newDatabase()) {
  const scores = await (await load('scores.js')).openScores(database.href);
  const server = (await load('server.js')).leaderboard(scores, () => Date.parse(clock.time));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => {
    server.close().closeAllConnections();
    scores.close();
  });
  return clientOf(`http://127.0.0.1:${server.address().port}/`);
}

/** A server in a process of its own. */
export async function launch(t, database) {
  const env = { PORT: '0', DATABASE_URL: database.href };
  const child = spawn(process.execPath, ['main.js'], { cwd: copy, env, stdio: ['ignore', 'pipe', 'inherit'] });
  const closed = once(child, 'close');
  t.after(() => child.kill());
  const [line] = await once(child.stdout, 'data', { signal: AbortSignal.timeout(30_000) });
  function kill() {
    child.kill('SIGKILL');
    return closed;
  }
  return { ...clientOf(/http\S+/.exec(line)[0]), kill };
}
