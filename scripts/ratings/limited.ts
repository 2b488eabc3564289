/**
 * Players with human limits, from which the ratings are set. Each is its puzzle's bot, made to notice only some of its
 * options and to slip now and then. They are programs, and no person's play was used to shape them.
 */
import type { Bot } from '../../src/core/bot.js';
import { mackerelBot } from '../../src/puzzles/mackerel/bot/bot.js';
import { makoBot } from '../../src/puzzles/mako/bot/bot.js';
import { marlinBot } from '../../src/puzzles/marlin/bot/bot.js';
import { meritOf } from '../../src/puzzles/mullet/bot/bot.js';
import { snookBot } from '../../src/puzzles/snook/bot/bot.js';
import type * as Core from '../../src/entries/core.js';
import { marlin, mullet } from '../../src/entries/core.js';
import { nudge } from '../../src/core/lattice.js';
import { range } from '../../src/core/lists.js';
import { refuseStrike } from '../../src/puzzles/mako/rules/preview.js';
import { placementsOfTool } from '../../src/puzzles/mako/rules/tools.js';
import { Random, seedState } from '../../src/core/random.js';
import { paced } from './mako.js';

/** How many options in ten a player notices, and in how many actions it slips once. */
export interface Skill {
  readonly notices: number;
  readonly slipsOnceIn: number;
}

export const CASUAL: Skill = { notices: 3, slipsOnceIn: 7 };
export const PRACTICED: Skill = { notices: 8, slipsOnceIn: 30 };
export const SECONDS_AN_ACTION = 5;

interface Limits {
  random: Random;
  notices(): boolean;
  slips(): boolean;
}

type Limited<S extends Core.GameState, M extends Core.Move> = (limits: Limits) => Bot<S, M>;

/** Plans with the spools and beads that it notices. A slip weaves the spool beside the one that it meant. */
const mackerel: Limited<Core.MackerelState, Core.MackerelMove> = (limits) => (state) => {
  // The shortest look at the tray takes in five spools.
  const noticed = limits.random.shuffle(range(state.tray.length)).filter((_, nth) => nth < 5 || limits.notices());
  const beads = limits.notices() ? state.beads : [];
  const [move] = mackerelBot({ ...state, tray: noticed.map((spool) => state.tray[spool]), beads });
  if (move.type === 'splice') return [{ ...move, first: noticed[move.first], second: noticed[move.second] }];
  return [move.type === 'weave' ? { ...move, spool: noticed[move.spool] ^ Number(limits.slips()) } : move];
};

/** Takes the best of the cuts that it notices. A slip takes the third best. */
const mulletPlayer: Limited<Core.MulletState, Core.MulletMove> = (limits) => (state) => {
  const all = mullet.moves(state);
  const noticed = all.filter(limits.notices);
  const ranked = (noticed.length ? noticed : all)
    .map((move) => ({ move, merit: meritOf(state, move.cells) }))
    .sort((a, b) => b.merit - a.merit);
  return [ranked[limits.slips() ? Math.min(2, ranked.length - 1) : 0].move];
};

/** Does not look at the next piece, and may overlook each tool. A slip drops the piece one column off. */
const marlinPlayer: Limited<Core.MarlinState, Core.MarlinMove> = (limits) => (state) => {
  const tools = state.tools.map((tool) => (limits.notices() ? tool : null));
  const action = marlinBot({ ...state, next: null, tools });
  if (action.at(-1)?.type !== 'drop' || !limits.slips()) return action;
  const slipped: Core.MarlinMove[] = [...action.slice(0, -1), { type: 'slide', by: limits.random.pick([-1, 1]) }];
  let now = state;
  for (const move of slipped) {
    const result = marlin.play(now, move);
    if (!result.ok) return action;
    now = result.state;
  }
  return [...slipped, { type: 'drop' }];
};

/** May overlook one tool. A slip strikes one place too high. Five real seconds are 2,000 ms at Mako's usual speed. */
const mako: Limited<Core.MakoState, Core.MakoMove> = (limits) =>
  paced((state) => {
    const disabled = state.disabled ?? (limits.notices() ? null : limits.random.below(state.slots.length));
    const [first] = makoBot({ ...state, disabled });
    const [move] = first.type === 'strike' ? [first] : makoBot(state);
    if (move.type !== 'strike' || !limits.slips()) return [move];
    const cells = nudge(placementsOfTool(state.slots[move.slot]).places, move.cells, [0, 1]);
    return [refuseStrike(state, move.slot, cells) ? move : { ...move, cells }];
  });

/** Plans with the bolts that it notices, and may overlook the wildcard. A slip forgets to call a customer. */
const snook: Limited<Core.SnookState, Core.SnookMove> = (limits) => (state) => {
  const shelf = state.shelf.map((bolt) => (limits.notices() ? bolt : null));
  const hasty = snookBot({ ...state, shelf, wildcard: limits.notices() ? state.wildcard : null });
  // Before it restocks or closes, it looks again.
  const action = hasty.at(-1)?.type === 'go' ? hasty : snookBot(state);
  return action.filter((move) => move.type !== 'customer' || !limits.slips());
};

const PLAYERS = { mackerel, mullet: mulletPlayer, marlin: marlinPlayer, mako, snook };

/** A puzzle's player at one skill. Its luck depends on `seed` alone. */
export function limitedPlayer(puzzle: string, { notices, slipsOnceIn }: Skill, seed: string): Bot {
  if (!Object.hasOwn(PLAYERS, puzzle)) throw new Error(`scripts/ratings/limited.ts has no player for "${puzzle}".`);
  const random = new Random(seedState(`limited/${seed}`));
  const limits = { random, notices: () => random.chance(notices, 10), slips: () => random.chance(1, slipsOnceIn) };
  return PLAYERS[puzzle as keyof typeof PLAYERS](limits) as unknown as Bot;
}
