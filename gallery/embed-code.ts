/** The ways to put a configured puzzle on another page. Whatever someone typed is escaped, so that it stays text. */
import { PUZZLES } from '../src/puzzles/all/list.js';
import type { Attributes } from './page.js';

export interface Embed {
  readonly name: string;
  readonly attributes: Attributes;
  /** The title of a frame or of a whole page. */
  readonly title: string;
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

/** The result is ASCII, so it reads the same on a page that declares no encoding. */
const escaped = (text: string, special: RegExp = /[&<>"]/g): string =>
  text.replace(special, (char) => ENTITIES[char]).replace(/[^ -~]/gu, (char) => `&#${char.codePointAt(0)};`);

function attribute([key, value]: [string, string]): string {
  if (!value) return ` ${key}`;
  // JSON is easier to read between single quotes.
  return value.includes('"') ? ` ${key}='${escaped(value, /[&<>']/g)}'` : ` ${key}="${escaped(value)}"`;
}

const tag = ({ name, attributes }: Embed, style: Attributes = {}): string =>
  `<puzzle-${name}${Object.entries({ ...attributes, ...style })
    .map(attribute)
    .join('')}></puzzle-${name}>`;

const localeFiles = ({ attributes: { lang } }: Embed): string[] => (lang ? [`locales/${lang}.js`] : []);

/** The files that each way needs, as paths in `dist/`. */
export const scriptFiles = (embed: Embed): string[] => [`puzzle-${embed.name}.js`, ...localeFiles(embed)];

export function frameFiles(embed: Embed): string[] {
  const isOurs = PUZZLES.some(({ name }) => name === embed.name);
  return ['embed.html', 'embed.js', 'puzzles.js', ...(isOurs ? localeFiles(embed) : scriptFiles(embed))];
}

/** `folder` is where the files are hosted. It ends with a slash, or is empty. */
export const scriptCode = (embed: Embed, folder: string): string =>
  [
    ...scriptFiles(embed).map((file) => `<script src="${escaped(folder + file)}"></script>`),
    tag(embed, { style: 'display: block; height: 680px' }),
  ].join('\n');

/** A set can be longer than a server takes in a query, so it goes in the fragment. A frame has a title of its own. */
export function frameAddress({ name, attributes }: Embed, folder: string): string {
  const { challenges, 'data-title': _title, ...others } = attributes;
  const fragment = challenges ? `#${new URLSearchParams({ challenges })}` : '';
  return `${folder}embed.html?${new URLSearchParams({ puzzle: name, ...others })}${fragment}`;
}

export const frameCode = (embed: Embed, folder: string): string =>
  `<iframe src="${escaped(frameAddress(embed, folder))}" title="${escaped(embed.title)}" width="100%" height="680" style="border: 0" allow="clipboard-write; web-share"></iframe>`;

/** A script's tag in one of its own strings would end it early, or keep it from ending. */
const inlineScript = (source: string): string => `<script>${source.replace(/<(?=\/?script)/gi, '\\x3C')}</script>`;

/** One HTML file that needs no other. `scripts` are the contents of the `scriptFiles`. */
export function wholePage(embed: Embed, scripts: readonly string[]): string {
  const { name, title, attributes } = embed;
  const scheme = ['light', 'dark'].includes(attributes.theme) ? attributes.theme : 'light dark';
  return `<!doctype html>
<html lang="${escaped(attributes.lang ?? 'en')}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title)}</title>
<link rel="icon" href="data:,">
<style>
  body { margin: 0; color-scheme: ${scheme}; background: Canvas; color: CanvasText; font: 1rem/1.4 system-ui, sans-serif }
  main { display: flex; flex-direction: column; max-width: 60rem; min-height: 100svh; margin: auto }
  h1 { margin: 0.4rem 0.75rem; font-size: 1.3rem; overflow-wrap: anywhere }
  puzzle-${name} { flex: 1 0 32rem; max-height: 48rem }
</style>
<main>
<h1 dir="auto">${escaped(title)}</h1>
${tag(embed)}
</main>
${scripts.map(inlineScript).join('\n')}
</html>
`;
}
