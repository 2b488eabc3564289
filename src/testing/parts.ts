/** Reading a puzzle's parts and its English, as the element would. */
import { Lazy, type Part } from '../core/lazy.js';
import type { Puzzle } from '../kit/puzzle.js';
import type { Translate } from '../kit/stage.js';
import { SHARED } from '../kit/text/messages.js';
import { type Messages, Translator } from '../kit/text/translator.js';
import { ensure } from './check.js';

/** The class that `definePuzzle` returns, as far as the contracts read it. */
export interface Defined {
  readonly puzzle: Puzzle;
}

export function puzzleOf(element: Defined): Puzzle {
  ensure(element?.puzzle?.rules, 'This contract takes the class that definePuzzle returns.');
  return element.puzzle;
}

export const loaded = async <T>(part: Part<T> | undefined): Promise<T | undefined> =>
  part instanceof Lazy ? part.load() : part;

/** A `t` that throws for a missing message, and for a placeholder that is given no value. */
export function strictTranslate(puzzle: Puzzle, more?: Messages): Translate {
  const translator = new Translator('en', [puzzle.messages, more, SHARED]);
  return (key, params) => {
    ensure(translator.has(key), `The message "${key}" is missing. Add it to the messages of ${puzzle.rules.name}.`);
    const text = translator.t(key, params);
    const [gap] = /\{\w+\}|\bundefined\b|\bNaN\b/.exec(text) ?? [];
    ensure(!gap, `The message "${key}" is not given a value: it reads "${text}".`);
    return text;
  };
}
