/** Brings about what goes wrong, or what happens elsewhere: a full disk, another tab, a midnight, a file. */
import type { PuzzleElement } from '../../src/element/puzzle-element.js';
import { storageKey } from '../../src/storage/entries.js';
import { letBotPlay } from './bot.js';

const storedUnder = (persist: string): string[] =>
  Object.keys(localStorage).filter((key) => key.startsWith(storageKey(persist, '')));

/** How many saved games there is room for, by `persist` key. */
const room = new Map<string, number>();

/** A story starts from nothing, whatever it stored when it was last shown. */
export function forget(persist: string): void {
  room.delete(persist);
  for (const key of storedUnder(persist)) localStorage.removeItem(key);
}

const gamesUnder = (persist: string): string[] => storedUnder(persist).filter((key) => key.includes(':game:'));

export function loseGames({ persist }: PuzzleElement): void {
  for (const key of gamesUnder(persist ?? '')) localStorage.removeItem(key);
}

let isRationed = false;

/** Storage is then full for this one story, once it holds so many games. */
export function leaveRoomFor({ persist }: PuzzleElement, games: number): void {
  room.set(persist ?? '', games);
  if (isRationed) return;
  isRationed = true;
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (this: Storage, key: string, value: string): void {
    for (const [story, most] of room) {
      const others = gamesUnder(story).filter((each) => each !== key);
      const isGame = key.startsWith(storageKey(story, '')) && key.includes(':game:');
      if (isGame && others.length >= most) throw new DOMException('Storage is full.', 'QuotaExceededError');
    }
    setItem.call(this, key, value);
  };
}

/** A copy of the element, out of sight and with the same saves, makes a move. It stands for another tab or an earlier visit. */
export async function playElsewhere(el: PuzzleElement, attributes: Record<string, string> = {}): Promise<void> {
  const other = el.cloneNode() as PuzzleElement;
  for (const [name, value] of Object.entries(attributes)) other.setAttribute(name, value);
  other.style.display = 'none';
  document.body.append(other);
  await other.updateComplete;
  await letBotPlay(other, 1);
  await other.updateComplete;
  other.remove();
}

/** Chooses a file under "Load progress". */
export async function loadProgress(el: PuzzleElement, text: string): Promise<void> {
  await el.updateComplete;
  const chosen = new DataTransfer();
  chosen.items.add(new File([text], 'progress.json'));
  const field = el.shadowRoot?.querySelector<HTMLInputElement>('[type=file]');
  if (!field) throw new Error(`<${el.localName}> offers no file to choose.`);
  field.files = chosen.files;
  field.dispatchEvent(new Event('change'));
  while (el.isConnected && !el.shadowRoot?.querySelector('.outcome')) await new Promise(requestAnimationFrame);
}
