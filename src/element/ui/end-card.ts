/** The end of a game: the rating, where the points came from, and ways to go on and to share it. */
import { html, nothing, type TemplateResult } from 'lit';
import { times } from '../../core/lists.js';
import { RATINGS } from '../../core/rating.js';
import type { Workshop } from '../workshop.js';
import { button, icon } from './button.js';
import { STAR } from './icons.js';

function saveRecord({ session }: Workshop): void {
  const { record } = session;
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([JSON.stringify(record)], { type: 'application/json' }));
  link.download = `${record.puzzle}-${record.difficulty}-${record.seed.replace(/[^\w-]+/g, '_').slice(0, 40)}.json`;
  link.click();
  // Some browsers read the blob only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 1000);
}

async function copy(shop: Workshop, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    shop.copied = true;
  } catch {
    shop.copied = false;
  }
  shop.say(shop.t(shop.copied ? 'copied' : 'copy-by-hand'));
  await shop.host.updateComplete;
  const field = shop.find<HTMLTextAreaElement>('textarea');
  field?.focus();
  field?.select();
}

export function endCard(shop: Workshop): TemplateResult {
  const { t, state, view, session, copied } = shop;
  const { game, saves } = session;
  const { score, seed, difficulty } = state;
  const rating = shop.puzzle.rules.rate(state);
  const lines =
    view.scorecard?.() ??
    Object.entries(game.totals)
      .sort((a, b) => b[1] - a[1])
      .map(([reason, points]) => [t(`reason-${reason}`), points] as const);
  const assists = [...game.assists].map((assist) => t(`assist-${assist}`)).join(', ');
  const assisted = assists && t('assisted', { assists });
  const [tally, streak] = [saves.tally(game), saves.streak(game)];
  const history = [
    tally && t('best', { score: tally.best }),
    tally && t('played', { count: tally.played }),
    streak && t('streak', { count: streak }),
  ];
  const remarks = [view.verdict?.(), assisted, history.filter(Boolean).join(' · ')].filter(Boolean);
  const points = t('points', { count: score });
  const result =
    t('result', { name: t('name'), level: difficulty, seed, points, rating: t(`rating-${rating}`) }) +
    (assisted && ` (${assisted})`);
  const watch = (): void => {
    shop.watch(game.snapshot()());
    shop.replay?.play();
  };

  return html`<div class="stars">${times(5, (i) => icon(STAR, i < RATINGS.indexOf(rating) ? 'won' : ''))}</div>
    <b class="rating">${t(`rating-${rating}`)}</b>
    <b class="total">${points}</b>
    ${remarks.map((remark) => html`<p class="remark">${remark}</p>`)}
    ${lines.length ? html`<dl>${lines.map(([label, signed]) => html`<div><dt>${label}</dt><dd>${t('signed', { signed })}</dd></div>`)}</dl>` : nothing}
    <slot name="end"></slot>
    ${copied === false ? html`<label>${t('copy-by-hand')}<textarea readonly .value=${result}></textarea></label>` : nothing}
    <div class="actions">
      ${button({ id: 'play-again', label: t('play-again'), primary: true, disabled: shop.settings.values.paused }, () => session.restart())}
      ${button({ id: 'replay', label: t('replay') }, watch)}
      ${button({ id: 'copy', label: t(copied ? 'copied' : 'copy') }, () => copy(shop, result))}
      ${button({ id: 'save-record', label: t('save-record') }, () => saveRecord(shop))}
    </div>`;
}
