/** The base of a puzzle's phrasebook: the part of it that turns positions and moves into text. */
import type { GameState } from '../../core/rules.js';
import type { Stage } from '../stage.js';
import type { SharedKey } from './messages.js';
import type { Params } from './translator.js';

/** A piece of text, or nothing, as `condition && text` gives. */
type Piece = string | false | null | undefined;

const IDEOGRAPHIC = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;

/** Japanese and Chinese end a sentence with a wide mark, and put no space after it. */
export function sentences(...pieces: Piece[]): string {
  const text = pieces.filter(Boolean).join(' ');
  if (!IDEOGRAPHIC.test(text)) return text;
  return text
    .replace(/\.(?= |$)/g, '。')
    .replace(/!(?= |$)/g, '！')
    .replace(/([。！？]) /g, '$1');
}

/** A base for the class that puts a larger puzzle's positions and moves into words. */
export abstract class Words<S extends GameState, Key extends string> {
  protected readonly stage: Stage<S>;

  constructor(stage: Stage<S>) {
    this.stage = stage;
  }

  protected get state(): S {
    return this.stage.state;
  }

  t(key: Key | SharedKey, params?: Params): string {
    return this.stage.t(key, params);
  }

  /** Languages differ in the space round a colon. */
  named(name: string, text: string): string {
    return this.t('named', { name, text });
  }

  list(...pieces: Piece[]): string {
    return pieces.filter(Boolean).join(this.t('list-separator'));
  }

  sentences(...pieces: Piece[]): string {
    return sentences(...pieces);
  }
}
