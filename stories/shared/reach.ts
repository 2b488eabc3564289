/** Plays a puzzle into a story's state. Nothing here takes focus or scrolls, so dozens can share a page. */
import type { PuzzleClass } from '../../src/element/define.js';
import type { PuzzleElement } from '../../src/element/puzzle-element.js';
import { dateIn, dateOf, dayNumber } from '../../src/engine/calendar.js';
import { dailyChallenge } from '../../src/entries/challenges.js';
import { writeToken } from '../../src/features/links/token.js';
import type { StoryState } from '../states/state.js';
import { letBotPlay, play } from './bot.js';

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

const all = <T extends HTMLElement>(el: PuzzleElement, selector: string): T[] => [
  ...(el.shadowRoot?.querySelectorAll<T>(selector) ?? []),
];

/** A thing on the board, by its part and its number, as in `spool-4`, or else by its own id. */
function twinOf(el: PuzzleElement, id: string): HTMLElement | undefined {
  const [, part, index] = /^([a-z]+)-(\d+)$/.exec(id) ?? [];
  return (part && all(el, `[part~=${part}]`)[Number(index)]) || all(el, `[data-twin="${id}"]`)[0];
}

async function playArchive(el: PuzzleElement, days: number): Promise<void> {
  const today = dayNumber(dateIn(null, Date.now()));
  for (let ago = days; ago > 0; ago--) {
    el.date = dateOf(today - ago);
    await el.updateComplete;
    await letBotPlay(el, Infinity);
  }
  el.date = null;
  await el.updateComplete;
}

/** The link is in the page's address only while this element takes up its `share-url`, so no other story opens it. */
async function openLink(el: PuzzleElement, token: string): Promise<void> {
  const { href } = location;
  const { shareUrl } = el;
  el.shareUrl = null;
  await el.updateComplete;
  history.replaceState(history.state, '', `#shoal=${token}`);
  el.shareUrl = shareUrl;
  await el.updateComplete;
  history.replaceState(history.state, '', href);
}

function linkTo({ state: { puzzle, rules, difficulty, seed } }: PuzzleElement, beat: number): string {
  return writeToken(puzzle, { rules, level: difficulty, seed, beat });
}

async function playTries(el: PuzzleElement, tries: number): Promise<void> {
  for (let left = tries; left > 0; left--) {
    await letBotPlay(el, Infinity);
    el.restart();
    await el.updateComplete;
  }
}

function press(el: PuzzleElement, id: string): void {
  const twin = twinOf(el, id);
  if (twin) twin.click();
  else if (!el.perform(id)) throw new Error(`<${el.localName}> has no ${id} to press.`);
}

function point(el: PuzzleElement, id: string): void {
  const twin = twinOf(el, id);
  if (!twin) throw new Error(`<${el.localName}> has no ${id} to point at.`);
  const { x, y, width, height } = twin.getBoundingClientRect();
  const place = { clientX: x + width / 2, clientY: y + height / 2, movementX: 1 };
  twin.dispatchEvent(new PointerEvent('pointermove', { ...place, pointerType: 'mouse', bubbles: true }));
}

async function replay(el: PuzzleElement): Promise<void> {
  el.replay(el.record);
  await el.updateComplete;
  const [scrubber] = all<HTMLInputElement>(el, '[part=replay] input');
  scrubber.valueAsNumber = Math.ceil(Number(scrubber.max) / 2);
  scrubber.dispatchEvent(new Event('input'));
}

/** Throws if a move is refused, or if there is nothing of that id to press. */
export async function reach(el: PuzzleElement, state: StoryState): Promise<void> {
  // An element that is waiting for a part never completes its update.
  if (state.isWaiting) return;
  // A story presses sooner than any player could, so what would be fetched meanwhile is fetched first.
  if (!state.tag) await (el.constructor as unknown as PuzzleClass<PuzzleElement>).preload();
  await el.updateComplete;
  if (state.beat) await openLink(el, linkTo(el, state.beat));
  if (state.link) await openLink(el, state.link);
  await playTries(el, state.tries ?? 0);
  if (state.bestLine) play(el, dailyChallenge(el.state.puzzle, el.date ?? '').best);
  if (state.pastDays) await playArchive(el, state.pastDays);
  await letBotPlay(el, state.botActions ?? 0);
  // The effects of all those moves would play at once. Resuming the game shows its board at rest.
  if (state.botActions && !el.state.over) el.load(el.record);
  play(el, state.moves ?? []);
  for (const id of state.press ?? []) {
    await el.updateComplete;
    press(el, id);
  }
  await state.act?.(el);
  await el.updateComplete;
  await nextFrame();
  if (state.point) point(el, state.point);
  if (state.replay) await replay(el);
  await el.updateComplete;
}
