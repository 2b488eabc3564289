/** The dialog that hands a puzzle over: as one file, or as code or an address together with the files to host. */
import { html, nothing, render, type TemplateResult } from 'lit';
import { causeOf } from '../src/core/shape.js';
import { openDialog } from './dialog.js';
import { type Embed, frameAddress, frameCode, frameFiles, scriptCode, scriptFiles, wholePage } from './embed-code.js';
import { byId } from './page.js';

/** An address is whole, so that it can be pasted anywhere. A folder that is not on another site is taken to be on this one. */
function wholeAddress(embed: Embed, folder: string): string {
  const address = frameAddress(embed, folder);
  return URL.canParse(address, location.href) ? new URL(address, location.href).href : address;
}

const HOSTED = {
  Script: { code: scriptCode, files: scriptFiles, advice: 'Paste this into your page.' },
  Frame: { code: frameCode, files: frameFiles, advice: 'Paste this into a page that allows no scripts of its own.' },
  Address: { code: wholeAddress, files: frameFiles, advice: 'Use this as a link, or where a site asks what to embed.' },
};
type Way = keyof typeof HOSTED | 'One file';
const WAYS: readonly Way[] = ['Script', 'Frame', 'Address', 'One file'];

async function fetchText(file: string): Promise<string> {
  const response = await fetch(`dist/${file}`);
  if (!response.ok) throw new Error(`${file} gave the status ${response.status}`);
  return response.text();
}

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'text/html' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Some browsers read the blob only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

export function takeAway(embed: Embed, firstWay: Way): void {
  const body = openDialog('Take it away');
  const fileName = `${
    embed.title
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-') ?? embed.name
  }.html`;
  let shown = { way: firstWay, folder: 'dist/', status: '' };

  async function copy(code: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(code);
      show({ status: 'Copied.' });
    } catch {
      byId<HTMLTextAreaElement>('code').select();
      show({ status: 'It is selected. Copy it from there.' });
    }
  }

  async function save(): Promise<void> {
    try {
      download(fileName, wholePage(embed, await Promise.all(scriptFiles(embed).map(fetchText))));
      show({ status: 'The file is made.' });
    } catch (error) {
      show({ status: `The script could not be fetched: ${causeOf(error)}.` });
    }
  }

  const oneFile = (): TemplateResult =>
    html`<p>A whole page with the game inside, and nothing to host. It opens from a disk with no connection, so you can mail it or hand it out.</p>
      <button class="primary" @click=${save}>Download ${fileName}</button>`;

  function hosted({ code: codeOf, files, advice }: (typeof HOSTED)[keyof typeof HOSTED]): TemplateResult {
    const code = codeOf(embed, shown.folder.trim().replace(/[^/]$/, '$&/'));
    const link = (file: string): TemplateResult =>
      html`<li><a href="dist/${file}" download=${file.replace('locales/', '')}>${file}</a></li>`;
    return html`<label>${advice}<textarea id="code" readonly rows="5" .value=${code}></textarea></label>
      <button class="primary" @click=${() => copy(code)}>Copy</button>
      <div>
        <h3>Files to host</h3>
        <ul class="files">${files(embed).map(link)}</ul>
        ${embed.attributes.lang ? html`<p class="aside">The translation goes in a subfolder named locales.</p>` : nothing}
      </div>
      <label>The folder that you will put them in<input
        type="text"
        autocapitalize="off"
        spellcheck="false"
        .value=${shown.folder}
        @input=${({ target }: Event) => show({ folder: (target as HTMLInputElement).value })}
      /></label>`;
  }

  function show(change: Partial<typeof shown>): void {
    shown = { ...shown, status: '', ...change };
    const { way, status } = shown;
    render(
      html`<div class="tabs" role="group" aria-label="Form">
          ${WAYS.map((each) => html`<button aria-pressed=${each === way} @click=${() => show({ way: each })}>${each}</button>`)}
        </div>
        ${way === 'One file' ? oneFile() : hosted(HOSTED[way])}
        <p class="status" role="status">${status}</p>`,
      body,
    );
  }

  show({});
}
