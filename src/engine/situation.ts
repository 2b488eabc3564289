/** What follows from the engine's parts as they stand: who may act, whether the clock applies, and the snapshot. It only reads. */
import { goalLeft } from '../core/goal.js';
import type { Playbook } from '../core/playbook.js';
import type { GameState } from '../core/rules.js';
import { untilMidnight } from './calendar.js';
import type { Clock, Conditions } from './clock.js';
import type { Coach } from './coach.js';
import type { GameMoment } from './commands.js';
import type { Modes } from './modes.js';
import type { Time } from './ports.js';
import type { Session } from './session.js';
import type { Cover, Snapshot } from './snapshot.js';
import type { PlayerPreferences } from './storage/preferences.js';

/** What the page has last said of itself. */
export interface Surroundings {
  readonly seen: boolean;
  readonly focused: boolean;
  readonly formDisabled: boolean;
}

export interface Parts {
  readonly playbook: Playbook;
  readonly session: Pick<
    Session,
    'sitting' | 'settings' | 'adopted' | 'attemptsLeft' | 'spent' | 'resultStands' | 'challenges'
  >;
  readonly modes: Pick<Modes, 'mode' | 'card' | 'state'>;
  readonly clock: Pick<Clock, 'pause' | 'running' | 'dueAt'>;
  readonly coach: Pick<Coach, 'hint' | 'tip'>;
  readonly preferences: Pick<PlayerPreferences, 'values' | 'hasSeen'>;
  readonly page: Surroundings;
}

const gameOf = ({ session }: Parts): GameState => session.sitting.game.state;

export const isLocked = ({ session, page }: Parts): boolean => session.settings.paused || page.formDisabled;

export const isWaiting = ({ session }: Parts): boolean => !!session.settings.challenge && !session.challenges;

export const isAttended = ({ session, page }: Parts): boolean =>
  page.seen && (page.focused || !session.settings.autopause);

export const isPracticing = (parts: Parts): boolean =>
  parts.session.settings.practice && !isLocked(parts) && parts.modes.mode.is === 'game';

export const hasClock = (parts: Parts): boolean => parts.playbook.rules.timed || !!gameOf(parts).goal?.seconds;

export const isUntimed = ({ preferences, session }: Parts): boolean =>
  preferences.values.untimed ?? session.settings.untimed;

const hostGuidance = ({ playbook: { guidance }, session, modes }: Parts): string | undefined =>
  guidance && (session.settings.guidance ?? guidance.defaultFor(modes.state.difficulty));

/** Whether the player has chosen more guidance than the host gives. */
export function isGuidanceRaised(parts: Parts): boolean {
  const levels = parts.playbook.guidance?.levels ?? [];
  const chosen = levels.indexOf(parts.preferences.values.guidance ?? '');
  return chosen >= 0 && chosen < levels.indexOf(hostGuidance(parts) ?? '');
}

/** The game milliseconds on the countdown that the player sees: a time limit's, or else the puzzle's own. */
export const countdownOf = ({ playbook }: Parts, state: GameState): number | undefined =>
  goalLeft(state).ms ?? playbook.clock?.countdown?.(state);

export function clockConditions(parts: Parts): Conditions {
  const { playbook, session, modes } = parts;
  const state = gameOf(parts);
  return {
    applies: hasClock(parts) && !isUntimed(parts) && modes.mode.is === 'game' && !state.over && !session.spent,
    attended: isAttended(parts),
    clear: !modes.card && !isLocked(parts) && !isWaiting(parts),
    speed: modes.state.goal?.seconds ? 1 : (session.settings.clockSpeed ?? playbook.clock?.speed ?? 1),
    timers: [playbook.clock?.due(state), countdownOf(parts, state)].filter((ms) => ms !== undefined),
  };
}

function coverOf(parts: Parts): Cover | undefined {
  const { modes, session, clock } = parts;
  if (modes.card || modes.mode.is === 'replay') return modes.card;
  if (modes.mode.is === 'game' && session.spent) return { is: 'spent' };
  if (modes.mode.is === 'game' && gameOf(parts).over) return { is: 'end' };
  return isLocked(parts) || clock.pause ? { is: 'paused' } : undefined;
}

export function momentOf(parts: Parts): GameMoment {
  const { game, stars } = parts.session.sitting;
  return { state: game.state, stars, paused: isLocked(parts) || !!parts.clock.pause, record: game.record() };
}

/** `beat` is the score of the friend whose link opened this game. */
export function snapshotOf(parts: Parts, { now, moment }: Time, today: string, beat?: number): Snapshot {
  const { playbook, session, modes, clock, coach, preferences } = parts;
  const { settings, adopted, attemptsLeft } = session;
  const { game, order, place, note, date } = session.sitting;
  const { applies, speed } = clockConditions(parts);
  const [{ mode }, cover, waiting] = [modes, coverOf(parts), isWaiting(parts)];
  const lesson = mode.is === 'lesson' ? mode.lesson : undefined;
  const live = !cover && !waiting && mode.is !== 'replay' && lesson?.progress !== 'done';
  const followsCalendar = settings.seed === 'daily' && !settings.date && !order.challenge;
  const outdated = followsCalendar && !!date && date !== today;
  // A finished daily game that is left open offers the next one at midnight.
  const awaitsMidnight = followsCalendar && !outdated && (cover?.is === 'end' || cover?.is === 'spent');
  const guidance = isGuidanceRaised(parts) ? preferences.values.guidance : hostGuidance(parts);
  const { begun, fresh, setup, canRedo } = game;
  return {
    ...{ state: modes.state, mode, cover, live, waiting, settings, adopted, today },
    game: {
      ...momentOf(parts),
      ...{ order, setup, begun, fresh, canRedo, date, attemptsLeft, outdated, beat, first: note.first },
      assists: [...game.assists],
      canUndo: game.canUndo && !session.resultStands,
    },
    locked: isLocked(parts),
    practicing: isPracticing(parts),
    untimed: !!lesson || isUntimed(parts),
    clock: { exists: hasClock(parts), applies, running: clock.running, pause: clock.pause, speed },
    hint: !live ? undefined : !lesson ? coach.hint : lesson.shown ? lesson.solution : undefined,
    tip: coach.tip,
    novice: !preferences.hasSeen('success'),
    guidance: lesson ? (lesson.steps[lesson.index].guidance ?? playbook.guidance?.levels[0]) : guidance,
    hostGuidance: hostGuidance(parts),
    preferences: preferences.values,
    results: place.data,
    unsaved: place.data.store.failing,
    dueAt: awaitsMidnight
      ? now + untilMidnight(settings.timeZone, moment)
      : mode.is === 'replay'
        ? mode.replay.dueAt
        : clock.dueAt,
  };
}
