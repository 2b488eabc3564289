/** The dialog that opens a set: from anything that the maker has handed out, or from an earlier draft. */
import { html, nothing, render, type TemplateResult } from 'lit';
import { decode } from '../../src/cli/decode.js';
import { openDialog } from '../dialog.js';
import { byId } from '../page.js';
import { SetError } from '../sets/link.js';
import { t } from '../words.js';
import { button } from './controls.js';
import { type Draft, newDraft } from './draft.js';
import { MAX_FILE, open, type Opened } from './opening.js';
import { earlierDrafts, readDraft } from './storage.js';
import type { Workshop } from './workshop.js';

export const faultInWords = (error: unknown): string =>
  t('draft-kept', { fault: t(error instanceof SetError ? error.fault : 'set-damaged') });

export function adopt(workshop: Workshop, { draft, isOld }: Opened): void {
  workshop.replace(draft);
  if (isOld) workshop.tell(t('opened-old'));
}

async function openFile(file: File): Promise<Opened> {
  if (file.size > MAX_FILE) throw new SetError('set-too-large');
  return open(decode(new Uint8Array(await file.arrayBuffer())));
}

function nameOf({ puzzle, title, entries }: Draft): string {
  const name = puzzle[0].toUpperCase() + puzzle.slice(1);
  return [title || entries[0].title, name, t('puzzles', { count: entries.length })].filter(Boolean).join(' · ');
}

export function showOpenDialog(workshop: Workshop): void {
  const body = openDialog(t('open'));
  async function attempt(opening: Promise<Opened> | Opened): Promise<void> {
    try {
      adopt(workshop, await opening);
      body.closest('dialog')?.close();
    } catch (error) {
      byId('open-fault').textContent = faultInWords(error);
    }
  }
  function choose({ target }: Event): void {
    const field = target as HTMLInputElement;
    const [file] = field.files ?? [];
    if (file) void attempt(openFile(file).finally(() => (field.value = '')));
  }
  const reopen = async (draft: Draft): Promise<Opened> => ({ draft: await readDraft(JSON.stringify(draft)) });
  const earlier = earlierDrafts().map((draft): TemplateResult => button(nameOf(draft), () => attempt(reopen(draft))));
  render(
    html`<label>${t('paste')}<textarea id="pasted" rows="3" dir="ltr" spellcheck="false"></textarea></label>
      ${button(t('open-pasted'), () => attempt(open(byId<HTMLTextAreaElement>('pasted').value)), { kind: 'primary' })}
      <label>${t('choose-file')}<input type="file" accept=".html,.htm,.txt" @change=${choose} /></label>
      <p id="open-fault" class="fault" role="alert"></p>
      ${button(t('new-set'), () => attempt({ draft: newDraft(workshop.draft.puzzle) }))}
      ${earlier.length ? html`<h3>${t('earlier-drafts')}</h3>${earlier}` : nothing}`,
    body,
  );
}
