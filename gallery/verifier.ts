/** Verifies a record that is pasted, dropped or chosen, and offers its replay. */
import { decode, MAX_FILE } from '../src/cli/decode.js';
import { inspect } from '../src/entries/core.js';
import { TOO_LARGE } from '../src/core/record.js';
import { causeOf } from '../src/core/shape.js';
import { openDialog } from './dialog.js';
import { byId, create, reveal, titleOf } from './page.js';

/** `watch` is given for a record that holds. */
function announce(verdict: string, watch: (() => void) | null = null): void {
  byId('verdict').textContent = verdict;
  Object.assign(byId('watch'), { hidden: !watch, onclick: watch });
  reveal(byId('outcome'));
}

const refuse = (reason: string): void => announce(reason && `✗ ${reason}`);

function replay(puzzle: string, record: string): void {
  const element = create(puzzle);
  openDialog('Replay', 'game').append(element);
  element.load(record);
  element.replay(record);
}

function check(text: string): void {
  const result = inspect(text);
  if (!result.ok) return refuse(result.reason);
  const { puzzle, difficulty, seed, score, over, rating, assists, hasSetup } = result;
  const notes = [over ? rating : 'unfinished', ...assists, ...(hasSetup ? ['from a set position'] : [])].join(', ');
  announce(`✓ ${titleOf(puzzle)}, level ${difficulty}, seed ${seed}: ${score} points (${notes}).`, () =>
    replay(puzzle, text),
  );
}

async function checkFile(file: File | undefined): Promise<void> {
  if (!file) return;
  try {
    if (file.size > MAX_FILE) return refuse(`${file.name}: ${TOO_LARGE.reason}`);
    const text = decode(new Uint8Array(await file.arrayBuffer()));
    byId<HTMLTextAreaElement>('record').value = text;
    check(text);
  } catch (error) {
    refuse(`${file.name}: ${causeOf(error)}`);
  }
}

export function takeRecords(): void {
  const field = byId<HTMLTextAreaElement>('record');
  const chooser = byId<HTMLInputElement>('file');
  field.addEventListener('input', () => (field.value ? check(field.value) : refuse('')));
  chooser.addEventListener('change', () => checkFile(chooser.files?.[0]));
  // A file that is dropped anywhere is taken, or the browser would leave the page to show it.
  addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void checkFile(file);
  });
}
