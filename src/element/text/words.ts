/** The base of a puzzle's phrasebook: the part of it that turns positions and moves into text. */
import type { GameState } from '../../core/rules.js';
import type { Table } from '../view.js';
import type { SharedKey } from './english.js';
import type { Params } from './messages.js';

/** A piece of text, or nothing, as `condition && text` gives. */
type Piece = string | false | null | undefined;

export abstract class Words<S extends GameState, Key extends string> {
  protected readonly table: Table<S>;

  constructor(table: Table<S>) {
    this.table = table;
  }

  protected get state(): S {
    return this.table.state;
  }

  t(key: Key | SharedKey, params?: Params): string {
    return this.table.t(key, params);
  }

  /** Languages differ in the space round a colon. */
  named(name: string, text: string): string {
    return this.t('named', { name, text });
  }

  list(...pieces: Piece[]): string {
    return pieces.filter(Boolean).join(', ');
  }

  sentences(...pieces: Piece[]): string {
    return pieces.filter(Boolean).join(' ');
  }
}
