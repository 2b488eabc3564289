/** The maker's page: opens the draft, and then whatever the address asks for. */
import { LOCALE_EVENT } from '../../src/element/locales.js';
import { revealWhatOpens } from '../page.js';
import { tokenIn } from '../sets/link.js';
import { chooseFirstLanguage, t } from '../words.js';
import { newDraft } from './draft.js';
import { Easel } from './easel.js';
import { loadEditor, offeredPuzzles } from './editors.js';
import { adopt, faultInWords } from './open-dialog.js';
import { open } from './opening.js';
import { showPanels, switchTo } from './panels.js';
import { DRAFT_KEY, keptDraft, readDraft, takeOldDraft } from './storage.js';
import { Suggestion } from './suggestion.js';
import { Workshop } from './workshop.js';

/** A link is obeyed once, so that a reload comes back to the draft as it then stands. */
async function obeyAddress(workshop: Workshop): Promise<void> {
  const { href, pathname, search } = location;
  const puzzle = new URLSearchParams(search).get('puzzle');
  history.replaceState(null, '', pathname);
  try {
    if (tokenIn(href) !== undefined) return adopt(workshop, await open(href));
    if (!puzzle || puzzle === workshop.draft.puzzle) return;
    await loadEditor(puzzle);
    await switchTo(workshop, puzzle);
  } catch (error) {
    workshop.tell(faultInWords(error));
  }
}

/** A field has an undo of its own, and so has a game in a dialog. */
function undoByKeys(workshop: Workshop, event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  const isElsewhere = (event.target as Element).closest('dialog, textarea, [type=text], [type=number]');
  if (!(event.ctrlKey || event.metaKey) || event.altKey || isElsewhere || (key !== 'z' && key !== 'y')) return;
  event.preventDefault();
  if (key === 'y' || event.shiftKey) workshop.redo();
  else workshop.undo();
}

async function followOtherTab(workshop: Workshop, { key, newValue }: StorageEvent): Promise<void> {
  if (key !== DRAFT_KEY || newValue === null) return;
  try {
    workshop.catchUp(await readDraft(newValue));
  } catch (error) {
    workshop.tell(faultInWords(error));
  }
}

async function start(): Promise<void> {
  chooseFirstLanguage();
  const kept = await keptDraft();
  const old = takeOldDraft();
  const workshop: Workshop = new Workshop(kept.draft ?? newDraft(offeredPuzzles()[0]), () => {
    showPanels(workshop, suggestion);
    easel.show();
  });
  const suggestion = new Suggestion(workshop);
  const easel = new Easel(workshop);
  workshop.redraw();
  if (old.draft) adopt(workshop, { draft: old.draft, isOld: true });
  if (kept.isDamaged || old.isDamaged) workshop.tell(t('draft-damaged'));

  addEventListener(LOCALE_EVENT, () => easel.refresh());
  addEventListener('keydown', (event) => undoByKeys(workshop, event));
  addEventListener('storage', (event) => followOtherTab(workshop, event));
  addEventListener('hashchange', () => obeyAddress(workshop));
  revealWhatOpens();
  await obeyAddress(workshop);
}

void start();
