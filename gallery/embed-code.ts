/** The code that puts a configured puzzle on another page. An empty value is a switch that is on. */

export type Attributes = ReadonlyMap<string, string>;

const escaped = (text: string): string => text.replace(/[&"<>]/g, (char) => `&#${char.charCodeAt(0)};`);

export function scriptCode(name: string, attributes: Attributes): string {
  const lang = attributes.get('lang');
  const written = [...attributes].map(([key, value]) => (value ? ` ${key}="${escaped(value)}"` : ` ${key}`)).join('');
  return [
    `<script src="dist/puzzle-${name}.js"></script>`,
    ...(lang ? [`<script src="dist/locales/${lang}.js"></script>`] : []),
    `<puzzle-${name}${written} style="display: block; height: 680px"></puzzle-${name}>`,
  ].join('\n');
}

export function frameCode(name: string, title: string, attributes: Attributes): string {
  const source = escaped(`dist/embed.html?${new URLSearchParams([['puzzle', name], ...attributes])}`).replaceAll(
    '&#38;',
    '&amp;',
  );
  return `<iframe src="${source}" title="${title}" width="100%" height="680" style="border: 0" allow="clipboard-write"></iframe>`;
}
