/** The contract of all bots: a hint must be legal, honest and better than chance. */
import type { Bot } from '../core/bot.js';
import { copyJson } from '../core/json.js';
import { seedState } from '../core/random.js';
import type { GameState, Move, Rules } from '../core/rules.js';
import { type Check, checksOf, ensure, same, show } from './check.js';
import { leavingAlone, withoutChance } from './guards.js';
import { playGame, randomPlayer } from './players.js';
import { seedsFor } from './walk.js';

/** What `botContract` may be told. */
export interface BotContractOptions {
  /** The levels to play. Left out, they are the first and the last. */
  readonly levels?: readonly number[];
  /** How many games the bot and random play each have at a level, 5 if left out. */
  readonly games?: number;
}

const median = (scores: number[]): number => scores.sort((a, b) => a - b)[Math.floor(scores.length / 2)];

function checkHonesty<S extends GameState, M extends Move>(rules: Rules<S, M>, bot: Bot<S, M>, level: number): void {
  const ask = (state: S): M[] => withoutChance('The bot', () => leavingAlone(state, 'The bot', () => bot(state)));
  function watched(state: S): M[] {
    const action = ask(state);
    const blind = ask({ ...copyJson(state), seed: 'other', random: seedState('other') });
    ensure(same(blind, action), 'The bot must not read state.seed or state.random, which the player cannot see.');
    const first = rules.play(state, action[0]);
    const keepsPlan = !first.ok || action.length === 1 || same(ask(first.state), action.slice(1));
    ensure(keepsPlan, `After the first move of ${show(action)}, the bot must give the rest of them.`);
    return action;
  }
  const { state } = playGame(rules, { difficulty: level, seed: 'harbor' }, watched);
  ensure(!ask(state).length, 'The bot must give no move once the game is over.');
}

/** Plays whole games with a bot, beside random play. */
export function botContract<S extends GameState, M extends Move>(
  rules: Rules<S, M>,
  bot: Bot<S, M>,
  { levels = [1, rules.maxDifficulty], games = 5 }: BotContractOptions = {},
): Check[] {
  function scoreOf(difficulty: number, seed: string, player: Bot<S, M>): number {
    const { state, moves } = playGame(rules, { difficulty, seed }, player);
    ensure(state.over, `The game with the seed ${seed} is not over after ${moves.length} moves.`);
    return state.score;
  }
  function checkStrength(level: number): void {
    const own = median(seedsFor(games).map((seed) => scoreOf(level, seed, bot)));
    const chance = median(seedsFor(games).map((seed) => scoreOf(level, seed, randomPlayer(rules, seed))));
    ensure(own > chance, `The bot's median score is ${own}, and that of random play is ${chance}.`);
  }
  return [...new Set(levels)].flatMap((level) =>
    checksOf(`${rules.name} bot at level ${level}`, {
      'it sees only what a player sees, and keeps to its plan': () => checkHonesty(rules, bot, level),
      'it finishes every game, and beats random play': () => checkStrength(level),
    }),
  );
}
