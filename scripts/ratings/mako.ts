/** Mako's study: the bot against the clock at each level, and some dull ways to play. */
import type { Bot } from '../../src/core/bot.js';
import { makoBot } from '../../src/puzzles/mako/bot/bot.js';
import { best } from '../../src/core/lists.js';
import { LEVELS, SCORED_ROWS } from '../../src/puzzles/mako/rules/levels.js';
import { previewShift, previewStrike } from '../../src/puzzles/mako/rules/preview.js';
import { mako } from '../../src/puzzles/mako/rules/rules.js';
import type { MakoMove, MakoState } from '../../src/puzzles/mako/rules/state.js';
import { quantile } from './players.js';
import { measure, playMany, scoresOf, type Study } from './study.js';

type Player = Bot<MakoState, MakoMove>;

const STRIKE_TIME = 2000;

/** The player, spending 2 s before each strike. With no time for that, it lets the clock run out. */
export const paced =
  (player: Player): Player =>
  (state) => {
    const time = state.timeLeft + state.hold;
    if (time <= STRIKE_TIME) return [{ type: 'wait', ms: time }];
    const action = player(state);
    return action[0].type === 'strike' ? [{ type: 'wait', ms: STRIKE_TIME }, ...action] : action;
  };

const onlyShifts: Player = () => [{ type: 'shift' }];

/** Takes any strike that pays at once, in purges or in the worth of the coming shift. */
const greedy: Player = (state) => {
  const before = previewShift(state).points;
  const gainOf = (move: MakoMove): number => {
    if (move.type !== 'strike') return 0.5;
    const { blade, points } = previewStrike(state, move.slot, move.cells);
    return points + previewShift({ ...state, blade }).points - before;
  };
  const low = mako.moves(state).filter((move) => move.type !== 'strike' || move.cells[0][1] < SCORED_ROWS);
  return [best(low, gainOf) ?? { type: 'shift' }];
};

export const study: Study = (count) => {
  return LEVELS.map(({ seconds }, index) => {
    const difficulty = index + 1;
    const { columns, games } = measure(mako, { difficulty }, paced(makoBot), count);
    const median = (player: Player, share: number): number =>
      quantile(scoresOf(playMany(mako, { difficulty }, () => player, Math.ceil(count * share))), 0.5);
    const events = games.flatMap((game) => game.events);
    const shifts = events.filter((event) => event.type === 'shift');
    const percent = (some: readonly unknown[]): string => `${Math.round((100 * some.length) / shifts.length)}%`;
    return {
      level: difficulty,
      'seconds a shift': seconds,
      ...columns,
      'perfect shifts': percent(shifts.filter(({ chain }) => chain)),
      'shifts out of time': percent(shifts.filter(({ called }) => !called)),
      'bot with no clock': median(makoBot, 1),
      'only shifting': median(onlyShifts, 1),
      [`greedy, ${Math.ceil(count / 10)} games`]: median(paced(greedy), 0.1),
    };
  });
};
