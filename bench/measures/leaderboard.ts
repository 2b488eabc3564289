/** The leaderboard example over HTTP, on a database file: a crowd of honest scores, and a day that has many results. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { fromRoot } from '../../scripts/project.mjs';
import { playGame, randomPlayer } from '../../scripts/ratings/players.js';
import { range, times } from '../../src/core/lists.js';
import { Random, seedState } from '../../src/core/random.js';
import { FORMAT } from '../../src/core/record.js';
import { dailySeed, mackerel } from '../../src/entries/core.js';
import { type Figure, figure, inTurn, type Measure, median } from '../measure.js';

const CROWD = { day: '2024-01-01', scores: 200, atOnce: 20 };
const DAYS = { small: { day: '2024-02-05', results: 10_000 }, large: { day: '2024-03-04', results: 100_000 } };
const SAMPLES = 41;

/** Bundles the example with this checkout's rules, and returns its folder. */
async function buildExample(parent: string): Promise<string> {
  const folder = join(parent, 'leaderboard');
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  symlinkSync(fromRoot('node_modules'), join(folder, 'node_modules'), 'junction');
  await build({
    entryPoints: ['main', 'judge-worker', 'database', 'schema', 'rankings'].map((name) => `${name}.js`),
    absWorkingDir: fromRoot('examples/leaderboard'),
    alias: {
      'shoal-puzzles/core': fromRoot('src/entries/core.ts'),
      'shoal-puzzles/challenges': fromRoot('src/entries/challenges.ts'),
    },
    external: ['@libsql/client'],
    outdir: folder,
    bundle: true,
    platform: 'node',
    format: 'esm',
  });
  return folder;
}

/** Enters made-up results, each of another player, by the example's own code. They have no records to verify. */
async function fill(folder: string, url: string): Promise<void> {
  const load = (name: string): Promise<Record<string, CallableFunction>> =>
    import(pathToFileURL(join(folder, name)).href);
  const [{ openDatabase }, { migrate }, { enterInTables }] = await inTurn(
    ['database.js', 'schema.js', 'rankings.js'],
    load,
  );
  const database = await openDatabase(url);
  await database.write(migrate);
  const random = new Random(seedState('results'));
  const insert = "INSERT INTO scores VALUES (NULL, 1, ?, 0, ?, ?, ?, ?, '', ?) RETURNING id";
  const board = 'mackerel/game/1';
  for (const { day, results } of Object.values(DAYS)) {
    await inTurn(range(results / 1000), (thousand) =>
      database.write(async (query: CallableFunction) => {
        for (const index of range(1000)) {
          const name = `filler ${thousand}-${index}`;
          const score = random.between(-200, 400) + random.below(600);
          const [{ id }] = await query(insert, [day, name, name, score, `${day} ${name}`, board]);
          await enterInTables(query, id, { board, day, name, key: name, score, assisted: false, late: false });
        }
      }),
    );
  }
  database.close();
}

function gameOf(day: string, player: number): string {
  const { state, moves } = playGame(mackerel, { seed: dailySeed(day) }, randomPlayer(mackerel, `bench-${player}`));
  const { puzzle, rules, difficulty, seed, options, score } = state;
  return JSON.stringify({ format: FORMAT, puzzle, rules, difficulty, seed, options, assists: [], moves, score });
}

async function ask(url: string, init?: RequestInit): Promise<Record<string, string>> {
  const response = await fetch(url, init);
  const answer = await response.json();
  if (!response.ok) throw new Error(`The leaderboard answered ${response.status}: ${answer.reason}`);
  return answer;
}

/** Takes a ticket and hands a record in, as the page does. */
async function handIn(server: string, day: string, player: number, body: string): Promise<void> {
  const { ticket } = await ask(`${server}tickets?seed=${dailySeed(day)}`, { method: 'POST' });
  await ask(`${server}scores?ticket=${ticket}&name=bot${player}`, { method: 'POST', body });
}

async function millisecondsOf(job: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await job();
  return performance.now() - start;
}

function sendCrowd(server: string, firstPlayer: number): Promise<number> {
  const queue = times(CROWD.scores, (index) => gameOf(CROWD.day, firstPlayer + index)).entries();
  async function sendAll(): Promise<void> {
    for (const [index, body] of queue) await handIn(server, CROWD.day, firstPlayer + index, body);
  }
  return millisecondsOf(() => Promise.all(times(CROWD.atOnce, sendAll)));
}

/** The median time to hand in a score and read the tables, on each of the two days. They take turns. */
async function timeRankings(server: string): Promise<Figure[]> {
  const rounds = await inTurn(range(SAMPLES), (player) =>
    inTurn(Object.values(DAYS), ({ day }) => {
      const body = gameOf(day, player);
      return millisecondsOf(() =>
        handIn(server, day, player, body).then(() => ask(`${server}scores?day=${day}&score=500`)),
      );
    }),
  );
  const small = median(rounds.map((round) => round[0]));
  const large = median(rounds.map((round) => round[1]));
  return [figure('10,000 results', small), figure('100,000 results', large, 1.25 * small)];
}

export const leaderboard: Measure = async (lab) => {
  const folder = await buildExample(lab.folder);
  const env = { PORT: '0', DATABASE_URL: pathToFileURL(join(folder, 'scores.db')).href };
  await fill(folder, env.DATABASE_URL);
  const child = spawn(process.execPath, ['main.js'], { cwd: folder, env, stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    const [line] = await once(child.stdout, 'data', { signal: AbortSignal.timeout(30_000) });
    const server = String(line).slice(String(line).indexOf('http')).trim();
    const crowds = await inTurn(range(5), (crowd) => sendCrowd(server, crowd * CROWD.scores));
    const crowdFigures = [figure('just started', crowds[0]), figure('median of 5', median(crowds), 1000)];
    const rankings = await timeRankings(server);
    return [
      {
        what: 'The leaderboard ranks 200 scores, sent 20 at a time',
        unit: 'ms',
        target: '1,000',
        figures: crowdFigures,
      },
      {
        what: 'It takes a score and gives the tables',
        unit: 'ms',
        target: '1.25 times as long at 100,000',
        figures: rankings,
      },
    ];
  } finally {
    child.kill();
  }
};
