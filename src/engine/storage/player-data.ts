/** All that is stored for one puzzle under one key. */
import type { Playbook } from '../../core/playbook.js';
import { Attempts } from './attempts.js';
import { Days } from './days.js';
import { Saves } from './saves.js';
import { Scores } from './scores.js';
import { Store, type StoreOptions } from './store.js';

export interface PlayerData {
  readonly store: Store;
  readonly saves: Saves;
  readonly scores: Scores;
  readonly days: Days;
  readonly attempts: Attempts;
}

export function openPlayerData(playbook: Playbook, options: Omit<StoreOptions, 'expendable'>): PlayerData {
  const { name } = playbook.rules;
  const store = new Store({ ...options, expendable: () => saves.expendable() });
  const saves: Saves = new Saves(store, playbook);
  return {
    store,
    saves,
    scores: new Scores(store, name),
    days: new Days(store, name),
    attempts: new Attempts(store, name),
  };
}
