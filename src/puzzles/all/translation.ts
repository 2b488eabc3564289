// The build writes this file from src/puzzles/list.json. Do not edit it.
import type { SharedTable } from '../../locales/table.js';
import type { Table as Mackerel } from '../mackerel/locales/table.js';
import type { Table as Mullet } from '../mullet/locales/table.js';
import type { Table as Marlin } from '../marlin/locales/table.js';
import type { Table as Mako } from '../mako/locales/table.js';
import type { Table as Snook } from '../snook/locales/table.js';

/** A translation, whole or in part. What it leaves out falls back to English. */
export type Translation = {
  readonly shared?: SharedTable;
  readonly mackerel?: Mackerel;
  readonly mullet?: Mullet;
  readonly marlin?: Marlin;
  readonly mako?: Mako;
  readonly snook?: Snook;
};
