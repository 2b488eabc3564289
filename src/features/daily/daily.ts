/** The two daily series: a whole game for `seed="daily"`, and the short puzzle for `challenge="daily"`. */
import { html, type TemplateResult } from 'lit';
import type { Feature, FeatureContext } from '../../element/feature.js';
import type { Advice, Button, CardContent, Screen } from '../../element/screen.js';
import { inset } from '../../element/ui/button.js';
import type { Attempt } from '../../engine/attempt.js';
import { dateOf, dayNumber } from '../../engine/calendar.js';
import type { Change } from '../../engine/changes.js';
import type { Command } from '../../engine/commands.js';
import type { Identity } from '../../engine/identity.js';
import type { GameChoice } from '../../engine/settings.js';
import type { Snapshot } from '../../engine/snapshot.js';
import { type PuzzleStats, summarize } from '../../storage/diary.js';
import { dateInWords, nextGameIn, untilMidnight } from '../common/dates.js';
import { COMMON } from '../common/messages.js';
import { diaryOf, hostSeries, offeredSeries, seriesStats } from '../common/series.js';
import { Days, todayChoice } from './days.js';
import { DAILY } from './messages.js';
import { noteMove } from './results.js';
import { DayPuzzle, triesStyles } from './tries.js';

const MINUTE = 60_000;

class Daily implements Feature {
  readonly messages = { ...COMMON, ...DAILY };
  readonly styles = [triesStyles];
  readonly #context: FeatureContext;
  readonly #days: Days;
  /** The attempt for which yesterday's game has been looked for, and the game that was found. */
  #lookedFrom?: Attempt;
  #yesterday?: Identity;
  #midnight?: { readonly after: string; readonly moment: number };

  constructor(context: FeatureContext) {
    this.#context = context;
    this.#days = new Days(context);
  }

  deal(identity: Identity, choice: GameChoice): Identity | undefined {
    return this.#days.identify(identity, choice);
  }

  observe(change: Change): void {
    const day = change.type === 'moved' && change.game && this.#context.attempt.identity.day;
    if (day) noteMove(this.#context, day);
  }

  next(): Command | undefined {
    const { attempt, dealer, scene } = this.#context;
    if (!attempt.identity.day || attempt.note.begun) return undefined;
    // A board that nobody has touched gives way to the new day's.
    if (dealer.outdated) return { type: 'restart', by: 'host' };
    return attempt === this.#lookedFrom || scene ? undefined : this.#offerYesterday();
  }

  /** Midnight or, under a card that may count down to it, each whole minute before. */
  dueAt({ game, card, settings, today }: Snapshot): number | undefined {
    if (!game.identity.day && card?.name !== 'stats') return undefined;
    const { now, moment } = this.#context.time;
    const after = `${today} ${settings.timeZone}`;
    if (this.#midnight?.after !== after)
      this.#midnight = { after, moment: moment + untilMidnight(settings.timeZone, moment) };
    const left = this.#midnight.moment - moment;
    return now + (card ? left % MINUTE || MINUTE : left);
  }

  stats(): Partial<PuzzleStats> {
    return seriesStats(this.#context);
  }

  title({ snapshot, lang }: Screen): string | undefined {
    const { day } = snapshot.game.identity;
    return day && dateInWords(day.date, lang, { weekday: 'short', month: 'short', day: 'numeric' });
  }

  advice(screen: Screen): Advice | undefined {
    const { game, scene } = screen.snapshot;
    return !game.begun && !scene ? this.#puzzle?.advice(screen) : undefined;
  }

  lines(place: string, screen: Screen): (string | false | undefined)[] {
    const { snapshot, lang, t } = screen;
    const { identity, state, outdated } = snapshot.game;
    const { day } = identity;
    const countdown = (): string => nextGameIn(screen, this.#context.time.moment);
    if (place === 'stats') return [countdown()];
    if (!day) return [];
    if (place === 'share-result') return this.#puzzle?.shareLines(screen) ?? [];
    if (place === 'share-game') {
      return [
        dateInWords(day.date, lang),
        day.series === 'game' && state.difficulty > 1 && t('level', { level: state.difficulty }),
      ];
    }
    if (place !== 'end') return [];
    const isLatest = snapshot.settings.date === null && !outdated;
    const notes = [this.#streakOn(day.date, screen), isLatest && countdown()];
    return [...(this.#puzzle?.endLines(screen) ?? []), notes.filter(Boolean).join(' · ')];
  }

  render(place: string, screen: Screen): TemplateResult | undefined {
    if (place === 'strip') return screen.snapshot.scene ? undefined : this.#puzzle?.strip(screen);
    if (place !== 'picker') return undefined;
    return inset(
      screen,
      'today',
      'tile primary',
      html`<b>${this.#todayName(screen)}</b> <span>${this.#todayNote(screen)}</span>`,
    );
  }

  card(name: string, { t }: Screen): CardContent | undefined {
    return name === 'yesterday' ? { title: t('yesterday'), part: 'question' } : undefined;
  }

  buttons(screen: Screen): Button[] {
    const { snapshot, host, send, t } = screen;
    const card = snapshot.card?.name;
    const own = this.#puzzle?.buttons(screen) ?? [];
    if (card === 'picker' && (!host.challenges || hostSeries(host))) {
      const label = t('named', { name: this.#todayName(screen), text: this.#todayNote(screen) });
      const press = (): void => send({ type: 'choose', choice: todayChoice(this.#context) });
      return [...own, { id: 'today', label, place: 'inset', disabled: snapshot.locked, press }];
    }
    const identity = this.#yesterday;
    if (card !== 'yesterday' || !identity) return own;
    return [
      {
        id: 'finish-yesterday',
        label: t('finish-yesterday'),
        place: 'card',
        press: () => send({ type: 'visit', identity }),
      },
      { id: 'today', label: this.#todayName(screen), place: 'card', press: () => send({ type: 'close-card' }) },
    ];
  }

  get #puzzle(): DayPuzzle | undefined {
    const { day } = this.#context.attempt.identity;
    return day?.series === 'puzzle' ? new DayPuzzle(this.#context, day) : undefined;
  }

  /** Offers yesterday's game, if that was begun and not finished. */
  #offerYesterday(): Command | undefined {
    const { attempt, dealer, today } = this.#context;
    const date = dateOf(dayNumber(today) - 1);
    // Yesterday's puzzle may lie in another month, which is not fetched for nothing.
    const mayBeBegun = attempt.identity.day?.series === 'game' || diaryOf(this.#context).begun === date;
    const isAsked =
      mayBeBegun && attempt.store.lasting && attempt.identity.day?.date === today && !dealer.settings.date;
    const identity = isAsked ? dealer.identify({ ...dealer.settings, date }) : undefined;
    if (isAsked && !identity) return undefined;
    this.#lookedFrom = attempt;
    this.#yesterday = identity;
    const isOnTime = identity?.day?.date === date && (attempt.history.noteOn(identity).on ?? date) <= date;
    const game = isOnTime ? attempt.store.resume(identity) : undefined;
    return game?.begun && !game.state.over
      ? { type: 'open-card', card: { name: 'yesterday', quiet: true } }
      : undefined;
  }

  /** The days in a row up to this one, in words. */
  #streakOn(date: string, { t }: Screen): string {
    const day = dayNumber(date);
    const run = diaryOf(this.#context).runs.find(([first, last]) => first <= day && day <= last);
    return run && this.#context.attempt.store.lasting ? t('streak', { count: day - run[0] + 1 }) : '';
  }

  #todayName({ t }: Screen): string {
    return t(offeredSeries(this.#context) === 'puzzle' ? 'today-puzzle' : 'today');
  }

  #todayNote({ snapshot: { today }, lang, t }: Screen): string {
    const { days, streak } = summarize(diaryOf(this.#context, offeredSeries(this.#context)), today);
    const result = days[today];
    const notes = [
      dateInWords(today, lang, { month: 'long', day: 'numeric' }),
      result && (result.stars ? '★'.repeat(result.stars) : t('points', { count: result.score })),
      streak && t('streak', { count: streak }),
    ];
    return notes.filter(Boolean).join(' · ');
  }
}

export const create = (context: FeatureContext): Feature => new Daily(context);
