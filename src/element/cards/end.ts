/** The end of a game: the thing that was made, the rating, where the points came from, and ways to go on and to share it. */
import { html, nothing } from 'lit';
import { goalLeft } from '../../core/goal.js';
import { RATINGS } from '../../core/rating.js';
import { isScore } from '../../core/rules.js';
import { DOWNLOAD, FILM, RIGHT, SHARE, TURN } from '../../kit/icons.js';
import type { Story } from '../../kit/puzzle.js';
import type { Translate } from '../../kit/stage.js';
import type { Button, Commands, Screen } from '../screen.js';
import { verdictOn } from '../wording.js';
import { type CardKind, insetButtons, ownGameButton, starRow, statsOpener } from './card.js';
import { chooseChallenge, chooseLevel } from './choices.js';
import { storyOf } from './keepsake.js';
import { nextGameIn } from './stats.js';

/** The stars that a finished game has won, and how many it could have. A host's own target is only won or lost. */
export function starsOf({ snapshot: { game }, puzzle }: Screen): [won: number, total: number] {
  if (game.stars !== undefined) return [game.stars, 3];
  return game.state.outcome ? [0, 0] : [RATINGS.indexOf(puzzle.rules.rate(game.state)), RATINGS.length - 1];
}

export const assistsOf = ({ snapshot: { game }, t }: Screen): string =>
  game.assists.length
    ? t('assisted', { assists: game.assists.map((assist) => t(`assist-${assist}`)).join(t('list-separator')) })
    : '';

function totalsByReason({ steps }: Story, t: Translate): [string, number][] {
  const totals = new Map<string, number>();
  for (const { reason, points } of steps.flatMap(({ events }) => events.filter(isScore))) {
    totals.set(reason, (totals.get(reason) ?? 0) + points);
  }
  return [...totals].sort((a, b) => b[1] - a[1]).map(([reason, points]) => [t(`reason-${reason}`), points]);
}

/** How the game went against its goal, and against a friend. */
function contest({ snapshot: { game }, t }: Screen): string[] {
  const { state, stars, beat } = game;
  const { score = 0, moves, ms } = goalLeft(state);
  const short = [
    moves === 0 ? t('out-of-moves') : ms === 0 && t('out-of-time'),
    t('short-by', { count: score, target: state.goal?.score ?? 0 }),
  ];
  const spare = [!!moves && t('moves-to-spare', { count: moves }), (stars ?? 3) < 3 && t('more-stars')];
  const goal = (state.outcome === 'lost' ? short : state.outcome ? spare : []).filter(Boolean).join(' ');
  const friend =
    beat === undefined
      ? ''
      : t(state.score > beat ? 'beat-yes' : state.score < beat ? 'beat-no' : 'beat-tie', { score: beat });
  return [goal, friend].filter(Boolean);
}

/** What is remembered of games like this one, and what may still be played. */
function history(screen: Screen): string[] {
  const { snapshot, host, t } = screen;
  const { results, game, settings } = snapshot;
  const { order, date, first, attemptsLeft, outdated } = game;
  const tally = results.scores.tally(order.deal);
  const streak = date && !order.archive && settings.persist !== null ? results.days.streakOn(date) : 0;
  const tallied = tally && !order.challenge && (settings.persist !== null || host.picker);
  const record = [
    tallied && t('best', { score: tally.best }),
    tallied && t('played', { count: tally.played }),
    streak && t('streak', { count: streak }),
  ];
  const stands = !attemptsLeft && first && (!game.state.over || first.score !== game.state.score);
  return [
    record.filter(Boolean).join(' · '),
    stands
      ? t('first-stands', { points: t('points', { count: first.score }), rating: t(`rating-${first.rating}`) })
      : '',
    attemptsLeft && attemptsLeft < Infinity ? t('attempts-left', { count: attemptsLeft }) : '',
    settings.seed === 'daily' && date && !order.archive && !outdated ? nextGameIn(screen) : '',
  ].filter(Boolean);
}

function saveRecord({ snapshot: { game } }: Screen): void {
  const { puzzle, difficulty, seed } = game.state;
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([game.record()], { type: 'application/json' }));
  link.download = `${puzzle}-${difficulty}-${seed.replace(/[^\w-]+/g, '_').slice(0, 40)}.json`;
  link.click();
  // Some browsers read the blob only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 1000);
}

/** The ways to go on playing, the likeliest first. */
function waysOn({ snapshot, host, puzzle, later, t }: Screen, { send, restart }: Commands): Button[] {
  const { game, locked } = snapshot;
  const { state, order, outdated, attemptsLeft } = game;
  const way = (id: string, label: string, icon: string, press: () => void): Button => ({
    ...{ id, label: t(label), icon, press, place: 'card', disabled: locked, costly: true },
  });
  const number = (order.challenge?.number ?? Infinity) + 1;
  const earnedLevel =
    !state.goal && !game.date && state.over && RATINGS.indexOf(puzzle.rules.rate(state)) >= RATINGS.indexOf('good');
  const ways = [
    outdated && way('today', 'today', RIGHT, restart),
    host.picker &&
      state.outcome === 'won' &&
      !!later?.challenges[number - 1] &&
      way('next-challenge', 'next-challenge', RIGHT, () => send(chooseChallenge(number))),
    host.picker &&
      earnedLevel &&
      state.difficulty < puzzle.rules.maxDifficulty &&
      way('next-level', 'next-level', RIGHT, () => send(chooseLevel(puzzle, state.difficulty + 1))),
    !outdated &&
      attemptsLeft > 0 &&
      way('play-again', state.outcome === 'lost' ? 'try-again' : 'play-again', TURN, restart),
  ].filter((each) => !!each);
  const picker = way('picker', 'picker', RIGHT, () => send({ type: 'open-card', card: { is: 'picker' } }));
  return [...ways, ...(host.picker && ways.length < 2 ? [picker] : [])];
}

const withPrimary = (buttons: Button[]): Button[] => buttons.map((each, index) => ({ ...each, primary: !index }));

export const endCard: CardKind = {
  buttons(screen, commands) {
    const { snapshot, local, t } = screen;
    const share: Button = {
      id: 'share',
      label: t(local.shared === 'copied' ? 'copied' : 'share'),
      icon: SHARE,
      place: 'card',
      press: commands.share,
    };
    const replay: Button = {
      ...{ id: 'replay', label: t('watch-replay'), icon: FILM, place: 'card' },
      press: () => commands.send({ type: 'open-replay', record: snapshot.game.record(), play: true }),
    };
    const save: Button = {
      id: 'save-record',
      label: t('save-record'),
      icon: DOWNLOAD,
      place: 'card',
      press: () => saveRecord(screen),
    };
    const others = [...statsOpener(screen, commands), ...ownGameButton(screen, commands)];
    const [first, ...rest] = [...waysOn(screen, commands), share];
    // Beside the main button there is room for four. A game of a series offers its statistics there, in place of its file.
    const extras = [...rest, replay, ...others, save].map((each, index): Button => ({
      ...each,
      place: index < 4 && each.id !== 'own-game' ? 'card' : 'inset',
    }));
    return withPrimary([first, ...extras]);
  },

  content(screen, buttons) {
    const { snapshot, puzzle, later, local, t } = screen;
    const { state } = snapshot.game;
    const story = storyOf(screen);
    const lines = later?.ending.scorecard?.(story, t) ?? totalsByReason(story, t);
    const remarks = [!state.goal && later?.ending.remark?.(story, t), assistsOf(screen), ...history(screen)].filter(
      Boolean,
    );
    const [won, total] = starsOf(screen);
    const body = html`<div class="result">${total ? starRow(won, total, t) : nothing}<b>${t('points', { count: state.score })}</b></div>
      ${contest(screen).map((text) => html`<p class="remark"><b>${text}</b></p>`)}
      ${remarks.map((text) => html`<p class="remark">${text}</p>`)}
      <slot name="end"></slot>
      ${typeof local.shared === 'object' ? html`<label>${t('copy-by-hand')}<textarea readonly rows="4" .value=${local.shared.text}></textarea></label>` : nothing}
      ${lines.length ? html`<dl>${lines.map(([label, signed]) => html`<div><dt>${label}</dt><dd>${t('signed', { signed })}</dd></div>`)}</dl>` : nothing}
      <div class="actions">${insetButtons(buttons, () => true)}</div>`;
    const picture = html`<canvas class="keepsake" role="img" aria-label=${later?.ending.describe(story, t) ?? ''}></canvas>`;
    return { title: verdictOn(state, puzzle.rules, t), picture, body };
  },
};

/** No attempt is left, and the game that used the last one is no longer saved. */
export const spentCard: CardKind = {
  buttons: (screen, commands) =>
    withPrimary([
      ...waysOn(screen, commands),
      ...statsOpener(screen, commands).map((each): Button => ({ ...each, place: 'card' })),
    ]),
  content: (screen) => ({
    title: screen.t('spent'),
    body: html`${history(screen).map((text) => html`<p class="remark">${text}</p>`)}<slot name="end"></slot>`,
  }),
};
