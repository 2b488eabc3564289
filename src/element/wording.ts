/** Puts what the engine says into words: for the header, for the line of advice, and for a screen reader. */
import { goalLeft } from '../core/goal.js';
import type { GameState, Rules } from '../core/rules.js';
import type { Change } from '../engine/commands.js';
import { lessonKey } from '../engine/lesson.js';
import type { Snapshot } from '../engine/snapshot.js';
import type { Gauge } from '../kit/overlay.js';
import type { Translate } from '../kit/stage.js';
import { sentences } from '../kit/text/words.js';
import type { View } from '../kit/view.js';

/** With this many seconds of a time limit left, its gauge turns urgent, and a screen reader is told once. */
const HURRY = 10;

export type Describer = Pick<View, 'prompt' | 'explain' | 'describe' | 'locate' | 'underWay' | 'holding'>;

const secondsLeft = (state: GameState): number | undefined => {
  const { ms } = goalLeft(state);
  return ms === undefined ? undefined : Math.ceil(ms / 1000);
};

/** The word that heads a finished game. */
export const verdictOn = (state: GameState, rules: Rules, t: Translate): string =>
  t(state.outcome ? `outcome-${state.outcome}` : `rating-${rules.rate(state)}`);

/** What is left of a goal, in sentences. */
function goalInWords(state: GameState, t: Translate): string {
  const { score, moves } = goalLeft(state);
  return sentences(
    !!score && t('goal-score-left', { count: score }),
    !!moves && t('goal-moves-left', { count: moves }),
  );
}

/** What a screen reader is told after the view's own account of a move. */
export function resultOf(before: GameState, after: GameState, rules: Rules, untimed: boolean, t: Translate): string {
  const { score, over } = after;
  const scored = score !== before.score && t('score-now', { signed: score - before.score, score });
  if (over) return sentences(scored, t('named', { name: t('finished'), text: verdictOn(after, rules, t) }));
  const hurry = !untimed && (secondsLeft(before) ?? 0) > HURRY && (secondsLeft(after) ?? 0) <= HURRY;
  const counted = goalLeft(before).moves !== goalLeft(after).moves;
  return sentences(
    scored,
    (counted || !!scored) && goalInWords(after, t),
    hurry && t('goal-seconds-left', { count: HURRY }),
  );
}

/** The gauges of a goal's limits, and of a friend's score. They come before the puzzle's own. */
export function goalGauges({ state, untimed, game, mode }: Snapshot, t: Translate): Gauge[] {
  const [{ moves }, seconds] = [goalLeft(state), untimed ? undefined : secondsLeft(state)];
  const beat = mode.is === 'game' ? game.beat : undefined;
  return [
    seconds !== undefined && {
      label: t('goal-time'),
      value: t('goal-seconds', { number: seconds }),
      fill: seconds / (state.goal?.seconds ?? 1),
      urgent: seconds <= HURRY,
    },
    moves !== undefined && { label: t('goal-moves'), value: t('number', { number: moves }), urgent: moves === 1 },
    beat !== undefined && { label: t('goal-beat'), value: t('number', { number: beat }) },
  ].filter((gauge) => !!gauge);
}

/** The line above the board, and what kind of line it is. */
export function adviceFor(snapshot: Snapshot, view: Describer, t: Translate): { text: string; kind?: 'hint' | 'tip' } {
  const { mode, state, hint, tip, game } = snapshot;
  if (mode.is === 'replay') {
    const text = t('replay-move', { count: mode.replay.position, total: mode.replay.moves.length });
    return { text: t('named', { name: t('replay'), text }) };
  }
  if (state.over) return { text: t('game-over') };
  if (hint) return { text: t('hint-is', { text: view.explain(hint) }), kind: 'hint' };
  if (view.underWay?.() ?? view.holding?.()) return { text: view.prompt() };
  const { challenge } = game.order;
  if (challenge && game.fresh) return { text: t(`challenge-${challenge.name}-idea`), kind: 'tip' };
  return tip ? { text: t(`tip-${tip}`), kind: 'tip' } : { text: view.prompt() };
}

/** All that R reads out. */
export function readOut({ state, untimed }: Snapshot, view: Describer, rules: Rules, t: Translate): string {
  const seconds = untimed ? undefined : secondsLeft(state);
  const standing = state.over
    ? t('named', { name: t('finished'), text: `${verdictOn(state, rules, t)}.`.replace(/([!！])\.$/, '$1') })
    : sentences(goalInWords(state, t), !!seconds && t('goal-seconds-left', { count: seconds }));
  return sentences(t('score-is', { score: state.score }), standing, view.describe());
}

/** What a screen reader is told of a command's changes, apart from its moves. */
export function announce(
  changes: readonly Change[],
  before: Snapshot,
  after: Snapshot,
  view: Describer,
  t: Translate,
): string[] {
  const { mode, state, hint } = after;
  const advice = (): string => adviceFor(after, view, t).text;
  const score = (): string => t('score-is', { score: state.score });
  const lines = changes.map((change) => {
    if (change.type === 'began' && mode.is === 'game') {
      return sentences(change.resumed ? score() : t('game-began'), goalInWords(state, t), advice());
    }
    if (change.type === 'changed' && change.cause === 'undo') return sentences(t('undone'), score());
    if (change.type === 'changed' && change.cause === 'redo') return sentences(t('redone'), score());
    if (change.type === 'opened' && mode.is === 'replay' && change.card === 'replay') {
      return t('replay-began', { count: mode.replay.moves.length });
    }
    if (change.type !== 'notice') return '';
    if (change.notice === 'tip') return t(`tip-${after.tip}`);
    if (change.notice === 'hint') return hint ? sentences(advice(), view.locate?.()) : '';
    if (change.notice !== 'lesson-step') return t(change.notice);
    return mode.is === 'lesson' ? sentences(t(lessonKey(mode.lesson)), hint && view.locate?.()) : '';
  });
  const returned = before.mode.is !== 'game' && mode.is === 'game' && !changes.some(({ type }) => type === 'began');
  return [...lines, returned ? sentences(t('back-in-game'), advice()) : ''].filter(Boolean);
}
