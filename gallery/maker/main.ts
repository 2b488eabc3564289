/** The maker's page. The board and the text show one position: a move rewrites the text, and an edit resets the board. */
import { html, render } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { toSetup } from '../../src/entries/core.js';
import type { PuzzleElement } from '../../src/element/puzzle-element.js';
import { openDialog } from '../dialog.js';
import type { Embed } from '../embed-code.js';
import { changed, controlsFor, optionsOf, puzzleControl, withoutOwn } from '../fields.js';
import { loadLanguage } from '../languages.js';
import { byId, create, reveal, revealWhatOpens } from '../page.js';
import { takeAway } from '../take-away.js';
import { type Draft, embedOf, faultOf, keepDraft, openDraft, randomSeed } from './draft.js';
import { positionText, readPosition } from './position-text.js';

const GOAL = ['target', 'move-limit', 'time-limit'];
const PLAY = ['lang', 'theme', 'guidance', 'practice', 'untimed', 'tutorial'];

const editor = byId<HTMLTextAreaElement>('position');
let draft = openDraft();
let board: PuzzleElement;

const dealKeys = (): string[] => ['difficulty', 'seed', ...optionsOf(draft.name)];

function update(change: Partial<Draft>): void {
  draft = { ...draft, ...change };
  keepDraft(draft);
  loadLanguage(draft.attributes.lang);
  const { name, attributes, position } = draft;
  const fault = faultOf(draft);
  if (editor.value !== position) editor.value = position;
  editor.ariaInvalid = String(fault?.in === 'position');
  for (const part of ['position', 'goal']) byId(`${part}-fault`).textContent = fault?.in === part ? fault.words : '';
  render(
    html`${puzzleControl(name, choose)}${keyed(name, controlsFor(name, dealKeys(), attributes, setDeal))}`,
    byId('deal'),
  );
  render(controlsFor(name, GOAL, attributes, setRule), byId('goal'));
  render(controlsFor(name, PLAY, attributes, setRule), byId('play'));
}

/** Puts a new board on the bench. It has no goal and no clock, and offers undo. */
function layBoard(setup: object): void {
  const deal = Object.entries(draft.attributes).filter(([key]) => dealKeys().includes(key));
  board = Object.assign(create(draft.name, Object.fromEntries(deal)), { setup, practice: true, untimed: true });
  byId('board').replaceChildren(board);
  // The first start is of the text as it was typed, which is left alone. Any later change is the maker's own doing.
  const laid = board;
  let shown = laid.state;
  laid.addEventListener('puzzle-change', () => {
    if (laid !== board || laid.state === shown) return;
    shown = laid.state;
    takePosition();
  });
}

const takePosition = (): void => update({ position: positionText(toSetup(board.state)), ended: board.state.over });

function deal(change: Partial<Draft>): void {
  draft = { ...draft, ...change };
  layBoard({});
  takePosition();
}

function choose(name: string): void {
  deal({ name, attributes: withoutOwn(draft.name, draft.attributes) });
}

function setDeal(key: string, value: string | undefined): void {
  // The seed `daily` would deal something else tomorrow.
  const drawn = key === 'seed' && (!value || value === 'daily');
  deal({ attributes: changed(draft.attributes, { [key]: drawn ? randomSeed() : value }) });
}

function setRule(key: string, value: string | undefined): void {
  update({ attributes: changed(draft.attributes, { [key]: value }) });
}

function edit(position: string): void {
  update({ position, ended: false });
  if (faultOf(draft)?.in !== 'position') layBoard(readPosition(position));
}

/** Goes on only with a draft that can be played, and otherwise leads to its fault. */
function whenSound(use: (embed: Embed) => void): void {
  const fault = faultOf(draft);
  if (!fault) return use(embedOf(draft));
  const notice = byId(`${fault.in}-fault`);
  notice.focus({ preventScroll: true });
  reveal(notice);
}

function tryOut({ name, attributes, title }: Embed): void {
  const puzzle = create(name, attributes);
  openDialog(title, 'game').append(puzzle);
  puzzle.focus();
}

editor.addEventListener('input', () => edit(editor.value));
for (const key of ['title', 'note'] as const) {
  const field = Object.assign(byId<HTMLInputElement>(key), { value: draft[key] });
  field.addEventListener('input', () => update({ [key]: field.value }));
}
byId('again').addEventListener('click', () => {
  setDeal('seed', undefined);
  reveal(board);
});
byId('try').addEventListener('click', () => whenSound(tryOut));
byId('take').addEventListener('click', () => whenSound((embed) => takeAway(embed, 'One file')));
revealWhatOpens();

if (draft.position) {
  layBoard({});
  edit(draft.position);
} else deal({});
