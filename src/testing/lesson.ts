/** The contract of all teaching: each step can be done as it is shown, and has its words. */
import { type Hint, hintFor, type LessonStep, type Position } from '../core/playbook.js';
import type { Rules } from '../core/rules.js';
import { causeOf } from '../core/shape.js';
import type { Puzzle } from '../kit/puzzle.js';
import { type Check, checksOf, ensure, show } from './check.js';
import { guarded } from './guards.js';
import { type Defined, loaded, puzzleOf, strictTranslate } from './parts.js';

function dealt(rules: Rules, position: Position, where: string): Hint {
  try {
    return hintFor(rules, position);
  } catch (error) {
    throw new Error(`${where} cannot be dealt: ${causeOf(error)}`, { cause: error });
  }
}

/** What the step's judge says of each of its own moves. */
function verdictsOn(rules: Rules, position: Position & Partial<LessonStep>, where: string): (boolean | undefined)[] {
  let state = dealt(rules, position, where).from;
  return position.moves.map((move) => {
    const result = guarded(rules).play(state, move);
    if (!result.ok) throw new Error(`${where} shows ${show(move)}, which is refused: ${result.reason}`);
    state = result.state;
    return position.judge?.(move, result.events, state);
  });
}

async function checkLessons(puzzle: Puzzle): Promise<void> {
  const teaching = await loaded(puzzle.teaching);
  ensure(teaching?.lessons?.lesson?.length, '`teaching.lessons` must have a list of steps named `lesson`.');
  const t = strictTranslate(puzzle, teaching.messages);
  for (const [lesson, steps] of Object.entries(teaching.lessons)) {
    if (lesson !== 'lesson') t(lesson);
    for (const step of steps) {
      const where = `The lesson's step "${step.name}"`;
      const verdicts = verdictsOn(puzzle.rules, step, where);
      const last = verdicts.pop();
      ensure(last === true, `${where} is not solved by its own moves: its judge says ${last} of the last.`);
      const goesOn = verdicts.every((verdict) => verdict === undefined);
      ensure(goesOn, `${where} ends before its last move. Until then its judge must say undefined.`);
      for (const ending of ['', '-wrong', '-done']) t(`lesson-${step.name}${ending}`);
    }
  }
}

async function checkHelp(puzzle: Puzzle): Promise<void> {
  const teaching = await loaded(puzzle.teaching);
  const t = strictTranslate(puzzle, teaching?.messages);
  t('tagline');
  for (const topic of teaching?.help ?? []) {
    verdictsOn(puzzle.rules, topic, `The help's topic "${topic.name}"`);
    t(`help-${topic.name}`);
  }
}

/** Plays every step of every lesson, and every position of the help. It takes the class from `definePuzzle`. */
export function lessonContract(element: Defined): Check[] {
  const puzzle = puzzleOf(element);
  return checksOf(`${puzzle.rules.name} lesson`, {
    'each step is solved by its own moves, and has its three messages': () => checkLessons(puzzle),
    'how to play has its words, and shows only legal moves': () => checkHelp(puzzle),
  });
}
