/** Makes moves in a story's puzzle. */
import type { Bot } from '../../src/core/bot.js';
import type { Move } from '../../src/core/rules.js';
import type { PuzzleElement } from '../../src/element/puzzle-element.js';
import { BOTS } from '../../src/puzzles/all/bots.js';

export function play(el: PuzzleElement, moves: readonly Move[]): void {
  for (const move of moves) {
    const result = el.play(move);
    if (!result.ok) throw new Error(`<${el.localName}> refused ${JSON.stringify(move)}: ${result.reason}`);
  }
}

export async function letBotPlay(el: PuzzleElement, actions: number): Promise<void> {
  const bot = BOTS[el.state.puzzle as keyof typeof BOTS] as unknown as Bot;
  for (let left = actions; left > 0 && !el.state.over; left--) {
    // A goal may end the game in the middle of an action.
    for (const move of bot(el.state)) if (!el.state.over) play(el, [move]);
    // A whole game of the bot's thinking would freeze the page.
    if (left === Infinity) await new Promise((resolve) => setTimeout(resolve));
  }
}
