/** Remembers the game that the player picked or was linked to, so that a reload comes back to it. */
import type { FeatureContext } from '../../element/feature.js';
import type { Command } from '../../engine/commands.js';
import { canonical } from '../../core/json.js';
import { nameFor } from '../../engine/identity.js';
import { choiceIn } from '../../engine/settings.js';
import type { LastChoice } from '../../storage/shapes.js';
import { hostSeries } from '../common/series.js';

/** A choice is kept for the very settings that it was made under, so a host who sets another game gets that game. */
function entryName({ puzzle, dealer: { host } }: FeatureContext): string {
  const settings = [choiceIn(puzzle.rules, host), host.challenges, host.picker, host.shareUrl !== null];
  return `${puzzle.rules.name}:chosen:${nameFor(settings)}`;
}

export function rememberChoice(context: FeatureContext): void {
  const { attempt, dealer, today } = context;
  const name = entryName(context);
  const old = attempt.store.read<LastChoice>(name);
  if (!dealer.picked && !Object.keys(old?.choice ?? {}).length) return;
  const choice = dealer.picked ? dealer.chosen : {};
  const last: LastChoice = { choice, on: today, over: attempt.game.state.over, rival: dealer.rival };
  if (canonical(last) !== canonical(old)) attempt.store.update(name, () => last);
}

/** On a later day the page's own game comes first, if it is a daily one or the chosen game is finished. */
export function recallChoice(context: FeatureContext): Command | undefined {
  const last = context.attempt.store.read<LastChoice>(entryName(context));
  if (!last || !Object.keys(last.choice).length) return undefined;
  if (last.on !== context.today && (last.over || hostSeries(context.dealer.host))) return undefined;
  try {
    // Storage may hold anything, and dealing the game checks all of it.
    const identity = context.dealer.identify({ ...context.dealer.host, ...last.choice });
    if (identity) context.puzzle.rules.start({ ...identity, seed: identity.seed ?? '' });
  } catch {
    return undefined;
  }
  return { type: 'choose', choice: last.choice, rival: last.rival };
}
