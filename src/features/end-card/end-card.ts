/** The end of a game: the thing that was made, its rating, one next step, and where the points came from. */
import { html, nothing, type TemplateResult } from 'lit';
import { goalLeft } from '../../core/goal.js';
import { isScore } from '../../core/rules.js';
import type { Feature } from '../../element/feature.js';
import type { Button, CardContent, Screen } from '../../element/screen.js';
import { extraButtons, inset } from '../../element/ui/button.js';
import { verdictOn } from '../../element/wording.js';
import type { Story } from '../../kit/puzzle.js';
import type { Translate } from '../../kit/stage.js';
import { sentences } from '../../kit/text/words.js';
import { assistsOf, cardStyles, ownGameButton, remarks, starRow, starsOf } from '../common/cards.js';
import { endingOf, paintEnding, storyOf } from '../common/ending.js';
import { download } from '../common/files.js';
import { COMMON } from '../common/messages.js';
import { needsPaint } from '../common/pictures.js';
import { END_CARD } from './messages.js';
import { endStyles } from './styles.js';

function totalsByReason({ steps }: Story, t: Translate): [string, number][] {
  const totals = new Map<string, number>();
  for (const { reason, points } of steps.flatMap(({ events }) => events.filter(isScore))) {
    totals.set(reason, (totals.get(reason) ?? 0) + points);
  }
  return [...totals].sort((a, b) => b[1] - a[1]).map(([reason, points]) => [t(`reason-${reason}`), points]);
}

/** How the game went against its target. Where stars go by the score, the moves that are left do not matter. */
function againstGoal({ snapshot: { game }, t }: Screen): string {
  const { state, stars = 3, identity } = game;
  const { score = 0, moves, ms } = goalLeft(state);
  const short = t('short-by', { count: score, target: state.goal?.score ?? 0 });
  if (!state.outcome) return '';
  if (identity.challenge?.marks) return score ? short : '';
  if (score) return sentences(moves === 0 && t('out-of-moves'), ms === 0 && t('out-of-time'), short);
  return sentences(!!moves && t('moves-to-spare', { count: moves }), stars < 3 && t('more-stars'));
}

/** A first game has no best to be held against. */
function againstBest({ snapshot: { game, history }, t }: Screen): string {
  const tally = history.tally(game.identity);
  if (!tally || tally.played < 2 || game.identity.challenge) return '';
  return `${t('best', { score: tally.best })} · ${t('played', { count: tally.played })}`;
}

function pointsList(screen: Screen, story: Story): TemplateResult {
  const { t } = screen;
  const lines = endingOf(screen).scorecard?.(story, t) ?? totalsByReason(story, t);
  const line = ([label, signed]: [string, number]): TemplateResult =>
    html`<div><dt>${label}</dt><dd>${t('signed', { signed })}</dd></div>`;
  return html`<details>
    <summary>${t('points-list')}</summary>
    ${lines.length ? html`<dl>${lines.map(line)}</dl>` : nothing}
    <div class="actions extras">${inset(screen, 'save-record')}</div>
  </details>`;
}

function endCard(screen: Screen): CardContent {
  const { snapshot, puzzle, t } = screen;
  const { state } = snapshot.game;
  const ending = endingOf(screen);
  const story = storyOf(screen);
  const [won, total] = starsOf(screen);
  const contests = [againstGoal(screen), ...screen.lines('contest')].filter(Boolean);
  const body = html`<div class="result">${total ? starRow(won, total, t) : nothing}<b>${t('points', { count: state.score })}</b></div>
    ${contests.map((text) => html`<p class="remark"><b>${text}</b></p>`)}
    ${remarks([!state.goal && ending.remark?.(story, t), assistsOf(screen), againstBest(screen), ...screen.lines('end')])}
    <slot name="end"></slot>
    ${screen.parts('end')} ${extraButtons(screen)} ${pointsList(screen, story)}`;
  const picture = html`<canvas class="keepsake" role="img" aria-label=${ending.describe(story, t)}></canvas>`;
  return { title: verdictOn(state, snapshot, puzzle.rules, t), picture, body };
}

function saveButton({ snapshot: { game }, t }: Screen): Button {
  const { puzzle, difficulty, seed } = game.state;
  const name = `${puzzle}-${difficulty}-${seed.replace(/[^\w-]+/g, '_').slice(0, 40)}.json`;
  return { id: 'save-record', label: t('save-record'), place: 'inset', press: () => download(name, game.record()) };
}

export const create = (): Feature => ({
  messages: { ...COMMON, ...END_CARD },
  styles: [cardStyles, endStyles],
  buttons: (screen) => (screen.snapshot.card?.name === 'end' ? [...ownGameButton(screen), saveButton(screen)] : []),
  card: (name, screen) => (name === 'end' ? endCard(screen) : undefined),
  rendered(root, screen) {
    const { theme, snapshot } = screen;
    const canvas = snapshot.card && root.querySelector<HTMLCanvasElement>('.keepsake');
    if (canvas && theme && needsPaint(canvas, theme, snapshot.game.state)) {
      paintEnding(canvas, screen, theme, Math.max(2, Math.ceil(devicePixelRatio)));
    }
  },
});
