/** The things on Mako's board that may be new to a player. */
import { KINDS } from '../rules/blade.js';
import type { MakoState } from '../rules/state.js';

export function tips({ blade, slots, disabled }: MakoState): string[] {
  // On a phone only the lowest rows are in view, and a tip should be about something that can be seen.
  const near = blade.slice(0, 10).join();
  return [
    ...(disabled === null ? [] : ['disabled']),
    ...slots.flatMap(({ kind }) => (kind === 'hammer' ? [] : [kind])),
    ...(['J', 'E', 'W', 'R'] as const).filter((letter) => near.includes(letter)).map((letter) => KINDS[letter].name),
  ];
}
