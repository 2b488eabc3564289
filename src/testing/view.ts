/** The contract of all views, as far as it needs no canvas: all that is on the board has a name and a place. */
import { type GameState, isScore } from '../core/rules.js';
import type { Twin } from '../kit/overlay.js';
import type { Puzzle, Story } from '../kit/puzzle.js';
import { stillStage } from '../kit/stage.js';
import type { View } from '../kit/view.js';
import { type Check, checksOf, ensure, show } from './check.js';
import { leavingAlone } from './guards.js';
import { type Defined, loaded, puzzleOf, strictTranslate } from './parts.js';
import { playGame, randomPlayer } from './players.js';
import { walk, type WalkOptions } from './walk.js';

/** A small phone, a phone on its side, and a desktop. */
const BOARDS = [
  [280, 420],
  [540, 260],
  [900, 560],
];

const twinsOf = (view: View): Twin[] => view.twins().flatMap(({ twins }) => twins);

/** A view of a position, on a stage that can be changed. A missing message makes it throw. */
function staged(
  puzzle: Puzzle,
  state: GameState,
  [width, height]: number[],
): { view: View; stage: ReturnType<typeof stillStage> } {
  const aid = puzzle.aid?.defaultFor(state.difficulty);
  const stage = stillStage({ state, aid, t: strictTranslate(puzzle) });
  const view = puzzle.view(stage);
  view.reset();
  view.resize(width, height);
  return { view, stage };
}

function checkControls(view: View, [width, height]: number[]): void {
  const twins = twinsOf(view);
  const ids = new Set<string>();
  for (const { label } of view.twins()) ensure(label?.trim(), 'A group of twins has no label.');
  for (const { id, label } of [...twins, ...view.actions()]) {
    ensure(typeof id === 'string' && id, `A twin or an action has the id ${show(id)}. An id must be text.`);
    ensure(label?.trim(), `The twin or action "${id}" has no label, so a screen reader cannot name it.`);
    ensure(!ids.has(id), `Two twins or actions have the id "${id}".`);
    ids.add(id);
  }
  for (const { id, box } of twins) {
    const spill = Math.max(-box.x, -box.y, box.x + box.w - width, box.y + box.h - height);
    ensure(spill < 1, `The twin "${id}" lies outside a board of ${width} by ${height} pixels, at ${show(box)}.`);
  }
}

function checkBoards(puzzle: Puzzle, options: WalkOptions): void {
  for (const { index, before } of walk(puzzle.rules, options)) {
    if (index % 5) continue;
    for (const board of BOARDS) {
      const { view } = staged(puzzle, before, board);
      ensure(twinsOf(view).length, 'The view has no twin, so keys and screen readers cannot play.');
      leavingAlone(before, 'The view', () => checkControls(view, board));
    }
  }
}

/** Asks for all that the element may put on screen or say. */
function readOut(view: View): void {
  ensure(view.describe(), 'The view describes the position as nothing.');
  view.prompt();
  view.preview();
  view.labels();
  view.gauges();
  view.actions();
  view.twins();
}

async function checkWords(puzzle: Puzzle, options: WalkOptions): Promise<void> {
  const ending = await loaded(puzzle.ending);
  const t = strictTranslate(puzzle);
  const onEndCard = strictTranslate(puzzle, ending?.messages);
  for (const { index, before, move, after, events } of walk(puzzle.rules, options)) {
    const { view, stage } = staged(puzzle, before, BOARDS[0]);
    const twins = twinsOf(view);
    stage.pointed = twins[index % twins.length]?.id;
    leavingAlone(before, 'The view', () => readOut(view));
    stage.state = after;
    leavingAlone(after, 'The view', () => view.moved(move, events, before, false));
    // The end card names the reasons, unless the puzzle has a scorecard of its own.
    if (!ending?.scorecard) for (const { reason } of events.filter(isScore)) onEndCard(`reason-${reason}`);
    for (const tip of puzzle.tips?.(after) ?? []) t(`tip-${tip}`);
  }
}

async function checkEnding(puzzle: Puzzle): Promise<void> {
  const { rules } = puzzle;
  const ending = await loaded(puzzle.ending);
  const t = strictTranslate(puzzle, ending?.messages);
  const start = rules.start({ seed: 'harbor' });
  const steps: Story['steps'][number][] = [];
  let end = start;
  for (const move of playGame(rules, { seed: 'harbor' }, randomPlayer(rules, 'harbor'), 1000).moves) {
    const result = rules.play(end, move);
    if (!result.ok) break;
    steps.push({ move, events: result.events, before: end, after: result.state });
    end = result.state;
  }
  // A time limit can end a game before its first move.
  for (const story of [
    { steps, end },
    { steps: [], end: start },
  ]) {
    ensure(ending?.describe(story, t), 'The ending describes its picture as nothing.');
    ending?.emoji(story);
    ending?.scorecard?.(story, t);
    ending?.remark?.(story, t);
  }
}

/** Lays out and reads out the positions of random games, with no browser. It takes the class from `definePuzzle`. */
export function viewContract(element: Defined, options: WalkOptions = {}): Check[] {
  const puzzle = puzzleOf(element);
  const bodies: Record<string, Check['run']> = {
    'every twin has a label, an id of its own, and a place on the board': () => checkBoards(puzzle, options),
    'every message that a game needs is there': () => checkWords(puzzle, options),
  };
  if (puzzle.ending) bodies['the ending has words for a whole game, and for an empty one'] = () => checkEnding(puzzle);
  return checksOf(`${puzzle.rules.name} view`, bodies);
}
