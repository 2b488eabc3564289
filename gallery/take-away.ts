/** The dialog that hands a puzzle over: as a link, as one file, or as code together with the files to host. */
import { html, nothing, render, type TemplateResult } from 'lit';
import { causeOf } from '../src/core/shape.js';
import { openDialog } from './dialog.js';
import { type Embed, frameAddress, frameCode, frameFiles, scriptCode, scriptFiles, wholePage } from './embed-code.js';
import { byId } from './page.js';
import { t } from './words.js';

/** An address is whole, so that it can be pasted anywhere. A folder that is not on another site is taken to be on this one. */
function wholeAddress(embed: Embed, folder: string): string {
  const address = frameAddress(embed, folder);
  return URL.canParse(address, location.href) ? new URL(address, location.href).href : address;
}

const HOSTED = {
  script: { code: scriptCode, files: scriptFiles },
  frame: { code: frameCode, files: frameFiles },
  address: { code: wholeAddress, files: frameFiles },
};
type Way = keyof typeof HOSTED | 'file' | 'link';

async function fetchText(file: string): Promise<string> {
  const response = await fetch(`dist/${file}`);
  if (!response.ok) throw new Error(`${file} (${response.status})`);
  return response.text();
}

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'text/html' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Some browsers read the blob only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

function fileNameOf({ title, name }: Embed): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  return `${words?.join('-') ?? name}.html`;
}

/** `makeLink` is given for a set from the maker, whose short link takes the place of the frame's address. */
export async function takeAway(embed: Embed, makeLink?: () => Promise<string>): Promise<void> {
  const link = await makeLink?.().catch(() => '');
  const ways: Way[] = makeLink ? ['link', 'file', 'script', 'frame'] : ['script', 'frame', 'address', 'file'];
  const body = openDialog(t('take-away'));
  let shown = { way: ways[0], folder: 'dist/', status: '' };

  async function copy(code: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(code);
      show({ status: t('copied') });
    } catch {
      byId<HTMLTextAreaElement>('code').select();
      show({ status: t('copy-by-hand') });
    }
  }

  async function save(): Promise<void> {
    try {
      download(fileNameOf(embed), wholePage(embed, await Promise.all(scriptFiles(embed).map(fetchText))));
      show({ status: t('file-made') });
    } catch (error) {
      show({ status: t('file-failed', { cause: causeOf(error) }) });
    }
  }

  const copyable = (code: string): TemplateResult =>
    html`<label>${t(`about-${shown.way}`)}<textarea id="code" dir="ltr" readonly rows="5" .value=${code}></textarea></label>
      <button class="primary" @click=${() => copy(code)}>${t('copy')}</button>`;

  function hosted({ code, files }: (typeof HOSTED)[keyof typeof HOSTED]): TemplateResult {
    const item = (file: string): TemplateResult =>
      html`<li><a href="dist/${file}" dir="ltr" download=${file.replace('locales/', '')}>${file}</a></li>`;
    return html`${copyable(code(embed, shown.folder.trim().replace(/[^/]$/, '$&/')))}
      <div>
        <h3>${t('files')}</h3>
        <ul class="files">${files(embed).map(item)}</ul>
        ${embed.attributes.lang ? html`<p class="aside">${t('about-locales')}</p>` : nothing}
      </div>
      <label>${t('folder')}<input
        type="text"
        dir="ltr"
        autocapitalize="off"
        spellcheck="false"
        .value=${shown.folder}
        @input=${({ target }: Event) => show({ folder: (target as HTMLInputElement).value })}
      /></label>`;
  }

  function content(way: Way): TemplateResult {
    if (way === 'file') {
      return html`<p>${t('about-file')}</p><button class="primary" @click=${save}>${t('download', { file: fileNameOf(embed) })}</button>`;
    }
    if (way !== 'link') return hosted(HOSTED[way]);
    if (!link) return html`<p class="fault">${t('link-too-long')}</p>`;
    return html`${copyable(link)}<a class="visit" href=${link} target="_blank">${t('visit-link')}</a>`;
  }

  function show(change: Partial<typeof shown>): void {
    shown = { ...shown, status: '', ...change };
    const tab = (way: Way): TemplateResult =>
      html`<button aria-pressed=${way === shown.way} @click=${() => show({ way })}>${t(`way-${way}`)}</button>`;
    render(
      html`<div class="tabs" role="group" aria-label=${t('take-away')}>${ways.map(tab)}</div>
        ${content(shown.way)}
        <p class="status" role="status">${shown.status}</p>`,
      body,
    );
  }

  show({});
}
