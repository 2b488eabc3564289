/** The page that a short link opens: its set, ready to play. */
import { html, render } from 'lit';
import { hash } from '../../src/core/random.js';
import { readHostSet } from '../../src/features/challenges/host-set.js';
import { loadLanguage } from '../languages.js';
import { create, definitionOf, titleOf } from '../page.js';
import { loadPuzzle } from '../scripts.js';
import { speak, t } from '../words.js';
import { attributesOf, readToken, SetError, tokenIn } from './link.js';

async function show(token: string): Promise<void> {
  const set = await readToken(token);
  const { lang = 'en' } = set.attributes;
  await Promise.all([loadPuzzle(set.puzzle), loadLanguage(lang)]);
  const [first] = readHostSet(definitionOf(set.puzzle).rules, set.challenges);
  const title = set.title || first.title || titleOf(set.puzzle);
  speak(lang);
  document.title = title;
  // Every link opens this one page, so each set keeps its games under a key of its own.
  const game = create(set.puzzle, { ...attributesOf(set), persist: `set-${hash(token, 0).toString(36)}` });
  render(
    html`<header><h1 dir="auto">${title}</h1><a href="maker.html#set=${token}">${t('remix')}</a></header><main>${game}</main>`,
    document.body,
  );
}

function refuse(error: unknown): void {
  speak();
  render(
    html`<header><h1>Shoal Puzzles</h1><a href="maker.html">${t('maker')}</a></header>
      <main><p class="fault" role="alert">${t(error instanceof SetError ? error.fault : 'set-damaged')}</p></main>`,
    document.body,
  );
}

const open = (): Promise<void> => show(tokenIn(location.href) ?? '').catch(refuse);

addEventListener('hashchange', open);
void open();
