import type { Bot } from '../../src/core/bot.js';
import { mackerelBot } from '../../src/puzzles/mackerel/bot/bot.js';
import { best, range, times } from '../../src/core/lists.js';
import { inOvertime, levelOf, LOOM_ROWS } from '../../src/puzzles/mackerel/rules/levels.js';
import { weaving } from '../../src/puzzles/mackerel/rules/loom.js';
import { mackerel } from '../../src/puzzles/mackerel/rules/rules.js';
import type { MackerelMove, MackerelState } from '../../src/puzzles/mackerel/rules/state.js';
import { quantile } from './players.js';
import { measure, playMany, scoresOf, type Study } from './study.js';

type Player = Bot<MackerelState, MackerelMove>;

const greedy = (state: MackerelState): MackerelMove => ({
  type: 'weave',
  spool: best(range(state.tray.length), (spool) => weaving(state, state.tray[spool]).points) ?? 0,
});

/** Never takes a pattern: fills the loom, and cuts it all. */
const snipper: Player = (state) => [
  inOvertime(state) || state.rows.length === LOOM_ROWS ? { type: 'snip', row: 0 } : greedy(state),
];

/** Weaves perfect rows, and dumps them by changing the width. */
const dumper: Player = (state) => {
  const [narrower, widest] = levelOf(state).widths.slice(-2);
  const width = state.width === widest ? narrower : widest;
  return [state.rows.length === LOOM_ROWS ? { type: 'resize', width } : greedy(state)];
};

export const study: Study = (games) => {
  return times(mackerel.maxDifficulty, (index) => {
    const settings = { difficulty: index + 1 };
    const median = (player: Player): number =>
      quantile(scoresOf(playMany(mackerel, settings, () => player, games)), 0.5);
    const { columns } = measure(mackerel, settings, mackerelBot, games);
    return { level: index + 1, ...columns, 'fill and snip': median(snipper), 'fill and dump': median(dumper) };
  });
};
