/** A month of days, each with its stars. */
import { html, nothing, type TemplateResult } from 'lit';
import { times } from '../../core/lists.js';
import { RATINGS } from '../../core/rating.js';
import type { Screen } from '../../element/screen.js';
import { dateOf, dayNumber } from '../../engine/calendar.js';
import type { DayResult, Diary } from '../../storage/diary.js';
import { dateInWords } from '../common/dates.js';

/** Day 3 since the start of 1970 was a Sunday. */
const A_SUNDAY = 3;

interface LocaleWithWeek {
  getWeekInfo?(): { firstDay: number };
  weekInfo?: { firstDay: number };
}

/** From 1 for Monday to 7 for Sunday. A language with no region takes the player's, if they speak it. */
function firstWeekday(lang: string): number {
  const tag = navigator.language.startsWith(`${lang}-`) ? navigator.language : lang;
  const locale = new Intl.Locale(tag) as LocaleWithWeek;
  return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1;
}

/** The first date of the month that is so many months before today's. */
export function monthStart(today: string, monthsBack: number): string {
  const [year, month] = today.split('-').map(Number);
  return new Date(Date.UTC(year, month - 1 - monthsBack)).toISOString().slice(0, 10);
}

function inWords({ score, rating, stars }: DayResult, { t }: Screen): string {
  const verdict = stars === undefined ? t(`rating-${rating}`) : t('stars-of', { count: stars, total: 3 });
  return [t('points', { count: score }), verdict].join(t('list-separator'));
}

export function calendar(screen: Screen, { days }: Diary, monthsBack: number): TemplateResult {
  const { snapshot, lang, t } = screen;
  const first = dayNumber(monthStart(snapshot.today, monthsBack));
  const end = dayNumber(monthStart(snapshot.today, monthsBack - 1));
  const corner = first - ((first - A_SUNDAY - firstWeekday(lang)) % 7);

  const cell = (day: number): TemplateResult => {
    if (day < first || day >= end) return html`<td></td>`;
    const date = dateOf(day);
    const result = days[date];
    const told = result && inWords(result, screen);
    const stars = result && '★'.repeat(result.stars ?? RATINGS.indexOf(result.rating));
    return html`<td class="${result ? 'played' : ''} ${date === snapshot.today ? 'today' : ''}" title=${told ?? nothing}>
      ${t('number', { number: day - first + 1 })}
      ${result && html`<i aria-hidden="true">${stars || '·'}</i><span class="unseen">${told}</span>`}
    </td>`;
  };
  const weekday = (index: number): TemplateResult =>
    html`<th scope="col" abbr=${dateInWords(dateOf(corner + index), lang, { weekday: 'long' })}>
      ${dateInWords(dateOf(corner + index), lang, { weekday: 'narrow' })}
    </th>`;
  const week = (index: number): TemplateResult => html`<tr>${times(7, (day) => cell(corner + index * 7 + day))}</tr>`;
  return html`<table class="calendar" aria-labelledby="month">
    <tr>${times(7, weekday)}</tr>
    ${times(Math.ceil((end - corner) / 7), week)}
  </table>`;
}
