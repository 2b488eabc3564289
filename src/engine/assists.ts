/** Which help the player may have, and which they have now. What a host has not allowed is not given. */
import type { Playbook } from '../core/playbook.js';
import type { Assist } from '../core/record.js';
import type { GameState } from '../core/rules.js';
import type { OwnPreferences } from './preferences.js';
import type { Settings } from './settings.js';

export interface Assistance {
  /** Whether undo and redo, and hints, are on offer. */
  readonly mayUndo: boolean;
  readonly mayHint: boolean;
  /** Whether the game has a clock, whether the player may turn that off, and whether it is off. */
  readonly hasClock: boolean;
  readonly mayUntime: boolean;
  readonly untimed: boolean;
  /** The levels of the puzzle's aid that the player may choose from. The last is the host's, and the least. */
  readonly aidLevels: readonly string[];
  readonly aid?: string;
  /** The assists that a move is marked with, as things stand. */
  readonly inUse: readonly Assist[];
}

export function assistanceFor(
  { rules, aid: ownAid }: Playbook,
  settings: Settings,
  preferred: OwnPreferences,
  state: GameState,
): Assistance {
  const allows = (assist: Assist): boolean => settings.assists?.includes(assist) ?? true;
  const limited = !!state.goal?.seconds;
  // A closed game is there to be thought about, so the puzzle's own clock has no part in it.
  const hasClock = limited || (rules.timed && state.options.dealing !== 'closed');
  // A time limit is the point of its game, so the player lifts it only where the host has said that they may.
  const mayUntime =
    hasClock && allows('untimed') && (!limited || settings.practice || settings.untimed || !!settings.assists);
  const untimed = mayUntime ? (preferred.untimed ?? settings.untimed) : settings.untimed;

  const { name = '', levels = [] } = ownAid ?? {};
  const hosts = (settings[name] as string | null | undefined) ?? ownAid?.defaultFor(state.difficulty);
  const last = levels.indexOf(hosts ?? '');
  const aidLevels = levels.slice(allows('hint') ? 0 : last, last + 1);
  const aid = aidLevels.find((level) => level === preferred[name]) ?? hosts;

  const inUse: Assist[] = [];
  if (aid !== hosts) inUse.push('hint');
  if (hasClock && untimed) inUse.push('untimed');
  return {
    mayUndo: settings.practice && allows('undo'),
    mayHint: settings.practice && allows('hint'),
    hasClock,
    mayUntime,
    untimed,
    aidLevels,
    aid,
    inUse,
  };
}
