/** What the puzzle of the day shows of its own: the tries so far, the way to another, and the best line. */
import { css, html, type TemplateResult } from 'lit';
import type { DailyChallenge } from '../../core/challenge.js';
import type { FeatureContext } from '../../element/feature.js';
import type { Advice, Button, Screen } from '../../element/screen.js';
import { Game } from '../../engine/game.js';
import type { Identity } from '../../engine/identity.js';
import { TURN_BACK } from '../../kit/icons.js';
import { diaryOf } from '../common/series.js';
import { closeDay, triesOn } from './results.js';

/** A try is shared as its stars alone, which gives nothing of the puzzle away. */
const TRY_EMOJI = ['⬜', '🟨', '🟧', '🟩'];
const MAX_SHARED = 12;

export const triesStyles = css`
  .tries {
    flex: none;
    display: flex;
    align-items: center;
    gap: 6px;
    height: 2.1em;
    padding: 0 12px;
    background: color-mix(in srgb, var(--_hud) 85%, var(--_on-hud));
    color: var(--_on-hud);
    font-size: 0.75em;
    white-space: nowrap;
  }
  /* The latest tries stay in view, and the earliest slide out. */
  .tries ol {
    display: flex;
    justify-content: end;
    gap: 4px;
    min-width: 0;
    margin: 0;
    padding: 0;
    overflow: clip;
    list-style: none;
  }
  .tries li {
    padding: 1px 7px;
    border-radius: var(--_panel-radius);
    background: var(--_hud);
    font-weight: 700;
  }
  .tries i {
    color: var(--_highlight);
    font-style: normal;
  }
`;

const starsInText = (stars: number): string => '★'.repeat(stars) + '☆'.repeat(3 - stars);

/** One date's puzzle, as the player stands in it. */
export class DayPuzzle {
  readonly #context: FeatureContext;
  readonly #day: NonNullable<Identity['day']>;
  readonly #challenge: DailyChallenge;

  constructor(context: FeatureContext, day: NonNullable<Identity['day']>) {
    this.#context = context;
    this.#day = day;
    this.#challenge = context.attempt.identity.challenge as DailyChallenge;
  }

  advice({ t }: Screen): Advice {
    const { goal, proven } = this.#challenge;
    return {
      text: t(proven ? 'daily-task' : 'daily-task-known', { count: goal.moves, best: goal.score }),
      kind: 'tip',
    };
  }

  /** The tries before the one on the board. */
  strip({ t }: Screen): TemplateResult | undefined {
    const { begun, note } = this.#context.attempt;
    const earlier = triesOn(this.#context, this.#day).scores.slice(0, begun ? note.begun - 1 : undefined);
    if (!earlier.length) return undefined;
    const items = earlier.map((score, index) => {
      const count = this.#starsFor(score);
      return html`<li>
        <span class="unseen">${t('try-number', { number: index + 1 })}</span> ${t('number', { number: score })}
        <i role="img" aria-label=${t('stars-of', { count, total: 3 })}>${'★'.repeat(count)}</i>
      </li>`;
    });
    return html`<div class="tries" part="tries"><span id="tries">${t('tries')}</span><ol aria-labelledby="tries">${items}</ol></div>`;
  }

  buttons(screen: Screen): Button[] {
    const { snapshot, restart, t } = screen;
    const { game, card, scene, locked, novice } = snapshot;
    if (scene) return [];
    const disabled = locked || !game.begun || game.last;
    const again: Button = {
      id: 'try-again',
      label: t('try-again'),
      icon: TURN_BACK,
      bare: true,
      place: 'advice',
      disabled,
      press: restart,
    };
    const hasBestLine = screen.offers('replay') && ['end', 'menu', 'spent'].includes(card?.name ?? '');
    // On a newcomer's first screen, the lesson has this place.
    const showsAgain = !game.state.over && (game.begun || !novice);
    return [...(showsAgain ? [again] : []), ...(hasBestLine ? [this.#bestLineButton(screen)] : [])];
  }

  /** What the end card says of this try and of the day. */
  endLines({ snapshot: { game }, t }: Screen): (string | false)[] {
    const { goal, proven } = this.#challenge;
    const result = diaryOf(this.#context).days[this.#day.date];
    const { scores, closed } = triesOn(this.#context, this.#day);
    const known = game.state.score > goal.score ? 'daily-beaten' : 'daily-matched';
    return [
      game.stars === 3 && t(proven ? 'daily-proven' : known),
      !!closed && game.assists.includes('hint') && this.#context.attempt.note.begun > scores.length && t('daily-final'),
      !!result?.stars && t('daily-result', { stars: starsInText(result.stars), number: result.try ?? 1 }),
    ];
  }

  shareLines({ snapshot: { game }, t }: Screen): string[] {
    const { stars = 0, try: number = 1 } = diaryOf(this.#context).days[this.#day.date] ?? {};
    const { scores } = triesOn(this.#context, this.#day);
    const counted = stars === 3 ? scores.slice(0, number) : scores;
    const emoji = counted.slice(-MAX_SHARED).map((score) => TRY_EMOJI[this.#starsFor(score)]);
    const result = stars ? t('share-try', { stars: starsInText(stars), number }) : starsInText(0);
    return [game.state.over ? result : '', emoji.join('')];
  }

  #starsFor(score: number): number {
    return this.#challenge.marks.filter((mark) => score >= mark).length;
  }

  /** The player is asked first only if they have something to lose. */
  #bestLineButton(screen: Screen): Button {
    const { snapshot, send, t } = screen;
    const isSolved = diaryOf(this.#context).days[this.#day.date]?.stars === 3;
    const isOver = isSolved || triesOn(this.#context, this.#day).closed || this.#day.date < snapshot.today;
    const agreed = (): void => this.#showBestLine(screen);
    const question = { text: t('give-up-question'), yes: t('watch-best'), agreed };
    return {
      id: 'best-line',
      label: t(isOver ? 'watch-best' : 'give-up'),
      place: 'extra',
      disabled: snapshot.locked,
      expects: 'replay',
      press: () => (isOver ? agreed() : send({ type: 'open-card', card: { name: 'question', question } })),
    };
  }

  /** Having seen it is a hint in every try from now on, though not in one that is already over. */
  #showBestLine({ send, ask }: Screen): void {
    const { puzzle, attempt } = this.#context;
    const challenge = this.#challenge;
    closeDay(this.#context, this.#day);
    attempt.history.amend(attempt.identity, ({ assists }) => ({
      assists: [...new Set([...assists, 'hint' as const])],
    }));
    if (!attempt.game.state.over) send({ type: 'hint' });
    const line = new Game(puzzle, puzzle.rules.start(challenge), challenge.setup);
    for (const move of challenge.best) line.play(move);
    ask('replay', { record: line.record()(), play: true, title: 'best-line' });
  }
}
