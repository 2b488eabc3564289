/** The contract of all elements. It runs in a browser, and adds each puzzle that it plays to the page for a moment. */
import type { GameState, Move } from '../core/rules.js';
import { createVerifier } from '../core/verify.js';
import type { PuzzleEventDetails } from '../element/page-events.js';
import type { PuzzleElement } from '../element/puzzle-element.js';
import type { Puzzle } from '../kit/puzzle.js';
import { type Check, checksOf, ensure, same, show } from './check.js';
import { type Defined, loaded, puzzleOf } from './parts.js';
import { playGame, randomPlayer } from './players.js';

type Visit = (element: PuzzleElement, puzzle: Puzzle) => Promise<void>;

const WIDTHS = [280, 900];

/** Waits until what has changed is painted. */
async function painted(element: PuzzleElement): Promise<void> {
  await element.updateComplete;
  await new Promise(requestAnimationFrame);
  await element.updateComplete;
}

const findAll = (element: PuzzleElement, selector: string): HTMLElement[] => [
  ...(element.shadowRoot?.querySelectorAll<HTMLElement>(selector) ?? []),
];

function ensurePicture(element: PuzzleElement, selector: string, what: string): void {
  const [canvas] = findAll(element, selector) as HTMLCanvasElement[];
  ensure(canvas?.width, `${what} is not on show.`);
  const { data } = canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height) ?? {};
  ensure(data && new Set(new Uint32Array(data.buffer)).size > 1, `${what} is blank.`);
}

/** Shows a puzzle for one visit, which fails if the page hears of an error meanwhile. */
async function visiting(puzzle: Puzzle, attributes: Record<string, string>, visit: Visit): Promise<void> {
  ensure(globalThis.document, 'The contract of the element runs in a browser.');
  const element = document.createElement(`puzzle-${puzzle.rules.name}`) as PuzzleElement;
  const errors: string[] = [];
  const onError = ({ message }: ErrorEvent): unknown => errors.push(message);
  for (const [name, value] of Object.entries({ seed: 'harbor', untimed: '', ...attributes })) {
    element.setAttribute(name, value);
  }
  element.style.cssText = 'position:fixed;left:0;top:0;width:360px';
  element.addEventListener('puzzle-error', ({ detail }) => errors.push(detail.reason));
  addEventListener('error', onError);
  document.body.append(element);
  try {
    await painted(element);
    await visit(element, puzzle);
  } catch (error) {
    // An error of the puzzle's own says more than the check that failed because of it.
    if (!errors.length) throw error;
  } finally {
    element.remove();
    removeEventListener('error', onError);
  }
  ensure(!errors.length, errors.join('\n'));
}

async function checkFit(element: PuzzleElement): Promise<void> {
  for (const width of WIDTHS) {
    element.style.width = `${width}px`;
    await painted(element);
    await painted(element);
    ensurePicture(element, '[part=board] canvas', `At ${width} pixels, the board`);
    const twins = findAll(element, '[data-twin]');
    ensure(twins.length, 'The board has no twin, so keys and screen readers cannot play.');
    const frame = element.getBoundingClientRect();
    for (const twin of twins) {
      const { left, right } = twin.getBoundingClientRect();
      ensure(twin.ariaLabel?.trim(), `The twin "${twin.dataset.twin}" has no label.`);
      const fits = left > frame.left - 1 && right < frame.right + 1;
      ensure(fits, `At ${width} pixels, the twin "${twin.dataset.twin}" lies outside the puzzle.`);
    }
  }
}

/** A whole game by the bot, or by random play. A move limit ends one that would be long. */
async function wholeGame(puzzle: Puzzle, { seed, goal }: GameState): Promise<Move[]> {
  const player = (await loaded(puzzle.bot)) ?? randomPlayer(puzzle.rules, seed);
  return playGame(puzzle.rules, { seed, goal }, player).moves;
}

async function checkWholeGame(element: PuzzleElement, puzzle: Puzzle): Promise<void> {
  const ends: PuzzleEventDetails['puzzle-end'][] = [];
  element.addEventListener('puzzle-end', ({ detail }) => ends.push(detail));
  for (const move of await wholeGame(puzzle, element.state)) {
    ensure(element.play(move).ok, `The element refused ${show(move)}.`);
    await element.updateComplete;
  }
  await painted(element);
  ensure(ends.length === 1, `The game ended ${ends.length} times.`);
  const { goal } = element.state;
  const result = createVerifier(puzzle.rules).verify(ends[0].record, { goal, allowAssists: ['untimed'] });
  ensure(result.ok && result.score === element.score, `The record does not verify: ${show(result)}`);
  ensurePicture(element, '[part=end] canvas', 'The picture on the end card');
}

async function checkHint(element: PuzzleElement, puzzle: Puzzle): Promise<void> {
  const start = element.state;
  element.showHint();
  await painted(element);
  ensure(findAll(element, '.target').length, 'A hint rings nothing. Use `plays` in the twins, or write `targets`.');
  const [advice] = findAll(element, '[part=advice] p');
  const explains = /:\s*\S/.test(advice?.textContent ?? '');
  ensure(explains, 'A hint says nothing. Use `plays` in the twins, or write `explain`.');
  for (const move of await wholeGame(puzzle, start)) {
    element.play(move);
    if (element.state.spent?.moves) break;
  }
  while (element.undo()) await element.updateComplete;
  ensure(same(element.state, start), 'Undo did not bring back the first position.');
}

async function checkLesson(element: PuzzleElement, puzzle: Puzzle): Promise<void> {
  const first = (await loaded(puzzle.teaching))?.lessons.lesson[0];
  ensure(findAll(element, '[part=lesson]').length, 'The lesson is not on show.');
  const points = first?.quiz || findAll(element, '.target').length;
  ensure(points, 'The lesson rings nothing. Use `plays` in the twins, or write `targets`.');
}

/** Plays the element in a browser: at two widths, to its end card, and with a hint. It takes the class from `definePuzzle`. */
export function elementContract(element: Defined): Check[] {
  const puzzle = puzzleOf(element);
  const short = { 'move-limit': '12' };
  const bodies: Record<string, Check['run']> = {
    'it paints a board with named twins, on a phone and a desktop': () => visiting(puzzle, {}, checkFit),
    'a game ends on its card, with a record that verifies': () => visiting(puzzle, short, checkWholeGame),
    'a hint is shown and explained, and undo works': () => visiting(puzzle, { ...short, practice: '' }, checkHint),
  };
  if (puzzle.teaching) {
    bodies['the lesson opens, and rings what to press'] = () => visiting(puzzle, { tutorial: '' }, checkLesson);
  }
  return checksOf(`${puzzle.rules.name} element`, bodies);
}
