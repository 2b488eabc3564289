/** The draft on the page, with its undo, its place in storage and its solver. Every change goes through here. */
import { canonical } from '../../src/core/json.js';
import { replaced } from '../../src/core/lists.js';
import type { Rules } from '../../src/core/rules.js';
import { t } from '../words.js';
import { type Draft, editorOf, type Entry, newDraft } from './draft.js';
import { assess, type Assessment } from './goal.js';
import { type Search, Solver } from './solver.js';
import { keepDraft, shelve } from './storage.js';

const MOST_UNDOS = 200;

/** Whether nothing has been done to a draft, so that it is not worth keeping. */
function isUntouched(draft: Draft): boolean {
  const workOf = ({ title, entries }: Draft): string =>
    canonical([title, entries.map((entry) => ({ ...entry, seed: '' }))]);
  return workOf(draft) === workOf(newDraft(draft.puzzle));
}

/** A draft that undo or redo leads to. */
interface Step {
  readonly draft: Draft;
  /** It is another set, and not this one as it was. */
  readonly isAnother: boolean;
}

export class Workshop {
  readonly solver = new Solver(() => this.redraw());
  /** Renders the page. */
  readonly redraw: () => void;
  /** Something that the author must be told. It stays until the next change. */
  notice = '';
  #draft: Draft;
  #past: Step[] = [];
  #future: Step[] = [];
  /** The act that made the last change. Further changes by the same act are undone with it. */
  #act?: unknown;
  readonly #assessed = new WeakMap<Entry, { search: Search; lang: string; assessment: Assessment }>();

  constructor(draft: Draft, redraw: () => void) {
    this.#draft = draft;
    this.redraw = redraw;
    this.solver.follow(draft);
  }

  get draft(): Draft {
    return this.#draft;
  }

  get entry(): Entry {
    return this.#draft.entries[this.#draft.current];
  }

  get rules(): Rules {
    return editorOf(this.#draft.puzzle).rules;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  searchOf(entry: Entry): Search {
    return this.solver.searchOf(this.#draft.puzzle, entry);
  }

  /** It plays lines through the rules, so it is worked out again only when something has changed. */
  assessmentOf(entry: Entry): Assessment {
    const search = this.searchOf(entry);
    const { lang } = document.documentElement;
    const known = this.#assessed.get(entry);
    if (known?.search === search && known.lang === lang) return known.assessment;
    const assessment = assess(this.rules, entry, search.solution);
    this.#assessed.set(entry, { search, lang, assessment });
    return assessment;
  }

  tell(notice: string): void {
    this.notice = notice;
    this.redraw();
  }

  /** `act` names a stroke or a field that is being typed in. */
  change(changes: Partial<Draft>, act?: unknown): void {
    const draft = { ...this.#draft, ...changes };
    if (JSON.stringify(draft) === JSON.stringify(this.#draft)) return this.redraw();
    if (act === undefined || act !== this.#act) this.#remember();
    this.#show(draft);
    this.#act = act;
  }

  changeEntry(changes: Partial<Entry>, act?: unknown): void {
    const { entries, current } = this.#draft;
    this.change({ entries: replaced(entries, current, { ...this.entry, ...changes }) }, act);
  }

  /** Going to another entry is nothing to undo. */
  select(current: number): void {
    this.#show({ ...this.#draft, current });
  }

  /** Opens another draft. The one that it replaces is kept among the earlier ones. */
  replace(draft: Draft): void {
    this.#makeWayFor(draft);
    this.#remember(true);
    this.#show(draft);
  }

  /** Takes up what another tab has done. That tab has stored it already. */
  catchUp(draft: Draft): void {
    if (this.#act !== 'other tab') this.#remember();
    this.#act = 'other tab';
    this.#draft = draft;
    this.solver.follow(draft);
    this.redraw();
  }

  undo(): void {
    this.#step(this.#past, this.#future);
  }

  redo(): void {
    this.#step(this.#future, this.#past);
  }

  #step(from: Step[], to: Step[]): void {
    const step = from.pop();
    if (!step) return;
    if (step.isAnother) this.#makeWayFor(step.draft);
    to.push({ ...step, draft: this.#draft });
    this.#show(step.draft);
  }

  #makeWayFor(draft: Draft): void {
    shelve(isUntouched(this.#draft) ? undefined : this.#draft, draft);
  }

  #remember(isAnother: boolean = false): void {
    this.#past = [...this.#past.slice(1 - MOST_UNDOS), { draft: this.#draft, isAnother }];
    this.#future = [];
  }

  #show(draft: Draft): void {
    this.#draft = draft;
    this.#act = undefined;
    this.solver.follow(draft);
    this.tell(keepDraft(draft) ? '' : t('draft-unsaved'));
  }
}
