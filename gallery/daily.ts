/** Today's five puzzles. On a desk they stand side by side, and a name widens its puzzle. On a phone the names are tabs. */
import { html, render, type TemplateResult } from 'lit';
import { linkIn } from '../src/features/links/address.js';
import { puzzleIn } from '../src/features/links/token.js';
import { PUZZLES } from '../src/puzzles/all/list.js';
import { readProgress } from '../src/storage/read-progress.js';
import { byId, create, recall, remember, reveal, titleOf } from './page.js';

const PERSIST = 'gallery';
const KEY = 'shoal-gallery:today';
const NAMES = PUZZLES.map(({ name }) => name);
const isSideBySide = matchMedia('(min-width: 68rem)');

const games = NAMES.map((name) => create(name, { challenge: 'daily', persist: PERSIST, 'share-url': '' }));
let chosen = NAMES.find((name) => name === recall(KEY));

function choose(name: string | undefined): void {
  chosen = name;
  remember(KEY, name ?? '');
  show();
}

function progressOf(puzzle: string): string {
  const { today, streak } = readProgress({ puzzle, persist: PERSIST });
  const state = { new: '', begun: 'Begun', done: '✓ Done' }[today];
  return [state, streak > 1 && `${streak} days`].filter(Boolean).join(' · ');
}

function show(): void {
  const shown = isSideBySide.matches ? chosen : (chosen ?? NAMES[0]);
  const tab = (name: string): TemplateResult =>
    html`<button
      aria-pressed=${name === shown}
      aria-controls="today-${name}"
      @click=${() => choose(name === chosen && isSideBySide.matches ? undefined : name)}
    >
      <b>${titleOf(name)}</b> <small>${progressOf(name)}</small>
    </button>`;
  const stage = (name: string, index: number): TemplateResult =>
    html`<div id="today-${name}" class="stage ${name === shown ? 'chosen' : ''}">${games[index]}</div>`;
  const today = byId('today');
  today.style.setProperty('--columns', NAMES.map((name) => `minmax(0, ${name === shown ? 1.7 : 1}fr)`).join(' '));
  render(html`<div class="names">${NAMES.map(tab)}</div>${NAMES.map(stage)}`, today);
}

/** The element reads a shared link itself. The page only has to bring the right puzzle into sight. */
function followLink(address: string): void {
  const link = linkIn(address);
  if (link === undefined) return;
  choose(NAMES.find((name) => name === puzzleIn(link)) ?? NAMES[0]);
  reveal(byId('today'));
}

export function showDaily(): void {
  const { href } = location;
  byId('date').textContent = new Date().toLocaleDateString('en', { weekday: 'long', month: 'long', day: 'numeric' });
  show();
  followLink(href);
  addEventListener('hashchange', ({ newURL }) => followLink(newURL));
  isSideBySide.addEventListener('change', show);
  byId('today').addEventListener('puzzle-change', show);
}
