/** Plays a puzzle into a story's state. Nothing here takes focus or scrolls, so dozens can share a page. */
import type { Puzzle } from '../../src/kit/puzzle.js';
import type { PuzzleElement } from '../../src/element/puzzle-element.js';
import type { Move } from '../../src/core/rules.js';
import type { StoryState } from '../states/state.js';

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

/** The last match, as a sheet's button comes after one of the same id in the HUD. */
function find<T extends HTMLElement>(el: PuzzleElement, selector: string): T {
  const found = [...(el.shadowRoot?.querySelectorAll<T>(selector) ?? [])].at(-1);
  if (!found) throw new Error(`<${el.localName}> has no ${selector}.`);
  return found;
}

const byId = (el: PuzzleElement, id: string): HTMLElement => find(el, `[data-twin="${id}"], [data-id="${id}"]`);

function play(el: PuzzleElement, moves: readonly Move[]): void {
  for (const move of moves) {
    const result = el.play(move);
    if (!result.ok) throw new Error(`<${el.localName}> refused ${JSON.stringify(move)}: ${result.reason}`);
  }
}

function press(el: PuzzleElement, id: string): void {
  if (!id.startsWith('key:')) return byId(el, id).click();
  // Sent to a twin, as an arrow that is pressed anywhere else moves focus to the board.
  const twin = find(el, '[data-twin][tabindex="0"]');
  const key = id.slice('key:'.length);
  for (const type of ['keydown', 'keyup']) twin.dispatchEvent(new KeyboardEvent(type, { key, bubbles: true }));
}

function point(el: PuzzleElement, id: string): void {
  const twin = byId(el, id);
  const { x, y, width, height } = twin.getBoundingClientRect();
  const place = { clientX: x + width / 2, clientY: y + height / 2, movementX: 1 };
  twin.dispatchEvent(new PointerEvent('pointermove', { ...place, pointerType: 'mouse', bubbles: true }));
}

async function replay(el: PuzzleElement): Promise<void> {
  el.replay(el.record);
  await el.updateComplete;
  const scrubber = find<HTMLInputElement>(el, '[part=replay] input');
  scrubber.valueAsNumber = Math.ceil(Number(scrubber.max) / 2);
  scrubber.dispatchEvent(new Event('input'));
}

/** Throws if a move is refused, or if there is nothing of that id to press. */
export async function reach(el: PuzzleElement, state: StoryState): Promise<void> {
  const { puzzle } = el.constructor as unknown as { puzzle: Puzzle };
  await el.updateComplete;
  for (let left = state.botActions ?? 0; left > 0 && !el.state.over; left--) {
    play(el, puzzle.bot(el.state));
    // A whole game of the bot's thinking would freeze the page.
    if (left === Infinity) await new Promise((resolve) => setTimeout(resolve));
  }
  // The effects of all those moves would play at once. Resuming the game shows its board at rest.
  if (state.botActions) el.load(el.record);
  play(el, state.moves ?? []);
  for (const id of state.press ?? []) {
    await el.updateComplete;
    press(el, id);
  }
  await el.updateComplete;
  await nextFrame();
  if (state.point) point(el, state.point);
  if (state.replay) await replay(el);
  await el.updateComplete;
}
