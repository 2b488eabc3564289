/** How Marlin is played: what makes one action, what may be new to a player, and when its clock is due. */
import type { Playbook } from '../../../core/index.js';
import { present } from '../../../kit/index.js';
import { HEIGHT } from '../rules/levels.js';
import { marlin } from '../rules/rules.js';
import type { MarlinEvent, MarlinMove, MarlinState } from '../rules/state.js';

/** Slides, turns and changes of mode only lead up to an action. */
export const endsAction = (_move: MarlinMove, events: readonly MarlinEvent[]): boolean =>
  events.some(({ type }) => type === 'rested' || type === 'used' || type === 'recycled');

function tips({ tools, piece, board }: MarlinState): string[] {
  const cloths = [...new Set(piece?.map(({ color }) => color))];
  const shown = {
    mixed: cloths.length > 1,
    dual: cloths.some((cloth) => cloth.includes('/')),
    high: board[HEIGHT - 4].some(Boolean),
  };
  return [...present(shown), ...tools.flatMap((tool) => tool?.split(':')[0] ?? [])];
}

export const playbook: Playbook<MarlinState, MarlinMove, MarlinEvent> = {
  rules: marlin,
  tips,
  endsAction,
  succeeds: (events) => events.some(({ type }) => type === 'cleared'),
  clock: { speed: 1, due: ({ mode, piece, next, due }) => (mode === 'drop' && (piece ?? next) ? due : undefined) },
  pickerOptions: { scoring: 'piecework' },
};
