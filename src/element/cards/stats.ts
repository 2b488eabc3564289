/** The statistics of the daily games: a few figures, a calendar of past days, and the time to the next game. */
import { html, nothing, type TemplateResult } from 'lit';
import { times } from '../../core/lists.js';
import { RATINGS } from '../../core/rating.js';
import { dateOf, dayNumber, untilMidnight } from '../../engine/calendar.js';
import { type PuzzleStats, statsOf } from '../../engine/stats.js';
import { LEFT, RIGHT } from '../../kit/icons.js';
import type { Button, Screen } from '../screen.js';
import { type CardKind, dateInWords, insetButtons } from './card.js';

/** Day 4 since the start of 1970 was a Monday. */
const A_MONDAY = 4;

export function nextGameIn({ snapshot, t }: Screen): string {
  const minutes = Math.ceil(untilMidnight(snapshot.settings.timeZone, Date.now()) / 60_000);
  return t('next-game-in', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}

/** The first date of the month that is so many months before today's. */
function monthStart(today: string, monthsBack: number): string {
  const [year, month] = today.split('-').map(Number);
  return new Date(Date.UTC(year, month - 1 - monthsBack)).toISOString().slice(0, 10);
}

function calendar({ snapshot: { today }, local, lang, t }: Screen, days: PuzzleStats['days']): TemplateResult {
  const [first, end] = [0, -1].map((offset) => dayNumber(monthStart(today, (local.monthsBack ?? 0) + offset)));
  const monday = first - ((first - A_MONDAY) % 7);
  const cell = (day: number): TemplateResult => {
    if (day < first || day >= end) return html`<td></td>`;
    const [date, result] = [dateOf(day), days[dateOf(day)]];
    const told = result ? `${t('points', { count: result.score })}, ${t(`rating-${result.rating}`)}` : '';
    return html`<td class="${result ? 'played' : ''} ${date === today ? 'today' : ''}" title=${told || nothing}>
      ${t('number', { number: day - first + 1 })}
      ${result ? html`<i aria-hidden="true">${'★'.repeat(RATINGS.indexOf(result.rating)) || '·'}</i><span class="unseen">${told}</span>` : nothing}
    </td>`;
  };
  const weekday = (index: number): TemplateResult =>
    html`<th scope="col" abbr=${dateInWords(dateOf(monday + index), lang, { weekday: 'long' })}>
      ${dateInWords(dateOf(monday + index), lang, { weekday: 'narrow' })}
    </th>`;
  const week = (index: number): TemplateResult => html`<tr>${times(7, (day) => cell(monday + index * 7 + day))}</tr>`;
  return html`<table class="calendar" aria-labelledby="month">
    <tr>${times(7, weekday)}</tr>
    ${times(Math.ceil((end - monday) / 7), week)}
  </table>`;
}

export const statsCard: CardKind = {
  buttons({ snapshot, local: { monthsBack = 0 }, t }, { setLocal }) {
    const earliest = Object.keys(snapshot.results.days.results()).sort()[0] ?? snapshot.today;
    const turn = (id: string, icon: string, by: number, possible: boolean): Button => ({
      ...{ id, label: t(id), icon, bare: true, place: 'inset', disabled: !possible },
      press: () => setLocal({ monthsBack: monthsBack + by }),
    });
    return [
      turn('earlier-month', LEFT, 1, earliest < monthStart(snapshot.today, monthsBack)),
      turn('later-month', RIGHT, -1, monthsBack > 0),
    ];
  },

  content(screen, buttons) {
    const { snapshot, local, lang, t } = screen;
    const { played, best, streak, longestStreak, days } = statsOf(snapshot);
    const figures = Object.entries({ played, best, streak, longest: longestStreak }).map(
      ([name, number]) =>
        html`<div><dt>${t(`stats-${name}`)}</dt><dd>${number === null ? '–' : t('number', { number })}</dd></div>`,
    );
    const month = dateInWords(monthStart(snapshot.today, local.monthsBack ?? 0), lang, {
      month: 'long',
      year: 'numeric',
    });
    const body = html`<dl class="figures">${figures}</dl>
      <div class="month">
        <span>${insetButtons(buttons, (id) => id === 'earlier-month')}</span>
        <b id="month">${month}</b>
        <span>${insetButtons(buttons, (id) => id === 'later-month')}</span>
      </div>
      ${calendar(screen, days)}
      <p class="remark">${nextGameIn(screen)}</p>`;
    return { title: t('stats'), body };
  },
};
