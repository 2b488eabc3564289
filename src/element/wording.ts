/** Puts what the engine says into words: for the header, for the line of advice, and for a screen reader. */
import { goalLeft } from '../core/goal.js';
import type { GameState, Rules } from '../core/rules.js';
import type { Change } from '../engine/changes.js';
import type { Snapshot } from '../engine/snapshot.js';
import type { Gauge } from '../kit/overlay.js';
import type { Translate } from '../kit/stage.js';
import { sentences } from '../kit/text/words.js';
import type { Advice, Screen } from './screen.js';

/** With this many seconds of a time limit left, its gauge turns urgent, and a screen reader is told once. */
const HURRY = 10;

function secondsLeft(state: GameState, { assistance }: Snapshot): number | undefined {
  const { ms } = goalLeft(state);
  return ms === undefined || assistance.untimed ? undefined : Math.ceil(ms / 1000);
}

/** The words that head a finished game. A game with marks can fall short of its target and still earn a star or two. */
export function verdictOn(state: GameState, { game }: Snapshot, rules: Rules, t: Translate): string {
  if (state.outcome === 'lost' && state === game.state && game.stars) return t(`outcome-stars-${game.stars}`);
  return t(state.outcome ? `outcome-${state.outcome}` : `rating-${rules.rate(state)}`);
}

/** What is left of a goal, in sentences. */
function goalInWords(state: GameState, t: Translate): string {
  const { score, moves } = goalLeft(state);
  return sentences(
    !!score && t('goal-score-left', { count: score }),
    !!moves && t('goal-moves-left', { count: moves }),
  );
}

/** What a screen reader is told after the view's own account of a move. */
export function resultOf(before: GameState, after: GameState, snapshot: Snapshot, rules: Rules, t: Translate): string {
  const { score, over } = after;
  const scored = score !== before.score && t('score-now', { signed: score - before.score, score });
  if (over) return sentences(scored, t('named', { name: t('finished'), text: verdictOn(after, snapshot, rules, t) }));
  const hurry = (secondsLeft(before, snapshot) ?? 0) > HURRY && (secondsLeft(after, snapshot) ?? 0) <= HURRY;
  const counted = goalLeft(before).moves !== goalLeft(after).moves;
  return sentences(
    scored,
    (counted || !!scored) && goalInWords(after, t),
    hurry && t('goal-seconds-left', { count: HURRY }),
  );
}

/** The gauges of a goal's limits. They come before all others. */
export function goalGauges({ snapshot, t }: Screen): Gauge[] {
  const { state } = snapshot;
  const { moves } = goalLeft(state);
  const seconds = secondsLeft(state, snapshot);
  return [
    seconds !== undefined && {
      label: t('goal-time'),
      value: t('goal-seconds', { number: seconds }),
      fill: seconds / (state.goal?.seconds ?? 1),
      urgent: seconds <= HURRY,
    },
    moves !== undefined && { label: t('goal-moves'), value: t('number', { number: moves }), urgent: moves === 1 },
  ].filter((gauge) => !!gauge);
}

/** The line above the board. */
export function adviceFor(screen: Screen): Advice {
  const { snapshot, features, view, t } = screen;
  const { state, hint, tip, scene } = snapshot;
  const offered = features.map((feature) => feature.advice?.(screen)).findLast(Boolean);
  if (scene && offered) return offered;
  if (state.over) return { text: '' };
  if (hint) return { text: t('hint-is', { text: view.explain(hint) }), kind: 'hint' };
  if (view.underWay?.() ?? view.holding?.()) return { text: view.prompt() };
  return offered ?? (tip ? { text: t(`tip-${tip}`), kind: 'tip' } : { text: view.prompt() });
}

/** All that R reads out. */
export function readOut({ snapshot, view, puzzle, t }: Screen): string {
  const { state } = snapshot;
  const seconds = secondsLeft(state, snapshot);
  const verdict = `${verdictOn(state, snapshot, puzzle.rules, t)}.`.replace(/([!！])\.$/, '$1');
  const standing = state.over
    ? t('named', { name: t('finished'), text: verdict })
    : sentences(goalInWords(state, t), !!seconds && t('goal-seconds-left', { count: seconds }));
  return sentences(t('score-is', { score: state.score }), standing, view.describe());
}

function wordsFor(change: Change, screen: Screen): string | undefined {
  const { snapshot, features, view, t } = screen;
  const { state, scene, hint, tip } = snapshot;
  const score = (): string => t('score-is', { score: state.score });
  const offered = features.map((feature) => feature.announce?.(change, screen)).find(Boolean);
  if (offered) return offered;
  switch (change.type) {
    case 'started':
      return scene
        ? ''
        : sentences(change.resumed ? score() : t('game-began'), goalInWords(state, t), adviceFor(screen).text);
    case 'changed':
      if (change.cause === 'undo') return sentences(t('undone'), score());
      return change.cause === 'redo' ? sentences(t('redone'), score()) : '';
    case 'warning':
      return t(change.warning);
    case 'notice':
      if (change.notice === 'hint') return hint && sentences(adviceFor(screen).text, view.locate?.());
      return t(change.notice === 'tip' ? `tip-${tip}` : change.notice, { count: change.count ?? 0 });
  }
}

/** What a screen reader is told of a command's changes, apart from its moves. */
export function announce(changes: readonly Change[], before: Snapshot, screen: Screen): (string | undefined)[] {
  const returned = before.scene && !screen.snapshot.scene && !changes.some(({ type }) => type === 'started');
  const lines = changes.map((change) => wordsFor(change, screen));
  return returned ? [...lines, sentences(screen.t('back-in-game'), adviceFor(screen).text)] : lines;
}
