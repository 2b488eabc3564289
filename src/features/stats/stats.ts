/** The statistics: a few figures and, in a daily series, a calendar of its days. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Feature, FeatureContext } from '../../element/feature.js';
import type { Button, CardContent, Screen } from '../../element/screen.js';
import { inset } from '../../element/ui/button.js';
import type { Change } from '../../engine/changes.js';
import { LEFT, RIGHT } from '../../kit/icons.js';
import { summarize } from '../../storage/diary.js';
import { cardStyles, remarks } from '../common/cards.js';
import { dateInWords } from '../common/dates.js';
import { diaryOf, hostSeries, shownSeries } from '../common/series.js';
import { calendar, monthStart } from './calendar.js';
import { STATS_CARD } from './messages.js';
import { statsStyles } from './styles.js';

class Stats implements Feature {
  readonly messages = STATS_CARD;
  readonly styles = [cardStyles, statsStyles];
  readonly #context: FeatureContext;
  /** How many months before this one the calendar shows. */
  #monthsBack = 0;

  constructor(context: FeatureContext) {
    this.#context = context;
  }

  observe({ type }: Change): void {
    if (type === 'opened') this.#monthsBack = 0;
  }

  buttons({ snapshot: { card, today }, update, t }: Screen): Button[] {
    if (card?.name !== 'stats' || !this.#hasSeries) return [];
    const earliest = Object.keys(diaryOf(this.#context).days).sort()[0] ?? today;
    const turn = (id: string, icon: string, by: number, possible: boolean): Button => ({
      id,
      label: t(id),
      icon,
      bare: true,
      place: 'inset',
      disabled: !possible,
      press: () => {
        this.#monthsBack += by;
        void update();
      },
    });
    return [
      turn('earlier-month', LEFT, 1, earliest < monthStart(today, this.#monthsBack)),
      turn('later-month', RIGHT, -1, this.#monthsBack > 0),
    ];
  }

  card(name: string, screen: Screen): CardContent | undefined {
    if (name !== 'stats') return undefined;
    const { t } = screen;
    const figures = Object.entries(this.#figures(screen)).map(
      ([figure, number]) =>
        html`<div><dt>${t(`stats-${figure}`)}</dt><dd>${number === null ? '–' : t('number', { number })}</dd></div>`,
    );
    const body = html`<dl class="figures">${figures}</dl>
      ${this.#hasSeries ? this.#month(screen) : nothing} ${remarks(screen.lines('stats'))} ${screen.parts('stats')}`;
    return { title: t('stats'), body };
  }

  get #hasSeries(): boolean {
    const { attempt, dealer } = this.#context;
    return !!(attempt.identity.day ?? hostSeries(dealer.host)) || (dealer.host.picker && !dealer.host.challenges);
  }

  /** Over a calendar stand the figures of its own days, whatever game is open. */
  #figures({ snapshot: { history, game, today } }: Screen): Record<string, number | null> {
    if (!this.#hasSeries) return { played: 0, best: null, ...history.tally(game.identity) };
    const { played, best, streak, longestStreak: longest, days } = summarize(diaryOf(this.#context), today);
    if (shownSeries(this.#context) === 'game') return { played, best, streak, longest };
    return { played, perfect: Object.values(days).filter(({ stars }) => stars === 3).length, streak, longest };
  }

  #month(screen: Screen): TemplateResult {
    const start = monthStart(screen.snapshot.today, this.#monthsBack);
    return html`<div class="month">
        <span>${inset(screen, 'earlier-month')}</span>
        <b id="month">${dateInWords(start, screen.lang, { month: 'long', year: 'numeric' })}</b>
        <span>${inset(screen, 'later-month')}</span>
      </div>
      ${calendar(screen, diaryOf(this.#context), this.#monthsBack)}`;
  }
}

export const create = (context: FeatureContext): Feature => new Stats(context);
