/** Today's game. The puzzles take turns, a UTC day each, unless the address is a link that someone shared. */
import { PUZZLES } from '../src/puzzles/all/list.js';
import { byId, create, reveal } from './page.js';

const DAY = 86_400_000;

function show(name: string): void {
  byId('daily-game').replaceChildren(create(name, { seed: 'daily', persist: 'gallery', 'share-url': '' }));
}

/** The element reads the link itself. The page only has to show the right puzzle. Returns whether there was a link. */
function openLink(): boolean {
  const link = new URLSearchParams(location.hash.slice(1));
  const shared = link.has('shoal') && PUZZLES.find(({ name }) => name === link.get('puzzle'));
  if (!shared) return false;
  show(shared.name);
  reveal(byId('daily-game'));
  return true;
}

export function showDaily(): void {
  if (!openLink()) show(PUZZLES[Math.floor(Date.now() / DAY) % PUZZLES.length].name);
  addEventListener('hashchange', openLink);
}
