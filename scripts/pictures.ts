/** `npm run pictures` takes the manual's pictures from the built bundle: each puzzle in mid-game, and a day's five in a row. */
import { mkdirSync } from 'node:fs';
import type { Bot } from '../src/core/bot.js';
import type { Lazy } from '../src/core/lazy.js';
import type { PuzzleElement } from '../src/element/puzzle-element.js';
import type { Puzzle } from '../src/kit/puzzle.js';
import { PUZZLES } from '../src/puzzles/all/list.js';
import { launchChrome } from './browsers/playwright.js';
import { fromRoot } from './project.mjs';

/** The day whose puzzles are shown. */
const DAY = '2027-01-09T12:00:00';

/** Plays a quarter of the bot's game, and loads that, so that no tip or motion is in the picture. */
function playSome(elements: Element[]): void {
  for (const element of elements as PuzzleElement[]) {
    const { puzzle } = element.constructor as unknown as { puzzle: Puzzle };
    const bot = (puzzle.bot as Lazy<Bot>).value as Bot;
    const records = [];
    while (!element.state.over) {
      for (const move of bot(element.state)) element.play(move);
      records.push(element.record);
    }
    element.load(records[Math.floor(records.length * 0.26)]);
  }
}

const browser = await launchChrome();

async function take(file: string, names: string[], attributes: string, width: number, height: number): Promise<void> {
  const viewport = { width: names.length * (width + 12) - 12, height };
  const page = await browser.newPage({ viewport, reducedMotion: 'reduce' });
  const tags = names.map((name) => `<puzzle-${name} ${attributes} style="height:100vh"></puzzle-${name}>`);
  await page.clock.setFixedTime(DAY);
  await page.setContent(`<!doctype html><body style="display:flex;gap:12px;margin:0">${tags.join('')}`);
  await page.addScriptTag({ path: fromRoot('dist/puzzles.js') });
  await page.locator('body > [seed]').evaluateAll(playSome);
  await page.waitForTimeout(500);
  await page.screenshot({ path: fromRoot(`docs/pictures/${file}.png`), omitBackground: true });
}

mkdirSync(fromRoot('docs/pictures'), { recursive: true });
const names = PUZZLES.map(({ name }) => name);
for (const name of names) await take(name, [name], 'difficulty="3" seed="harbor" untimed', 800, 620);
await take('family', names, 'challenge="daily"', 340, 680);
await browser.close();
