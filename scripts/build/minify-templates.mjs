/** Takes the indentation out of Lit's `html`, `svg` and `css` templates. Wherever a space might matter, one is kept. */

/** Stands for a `${}` while a template is treated as one text. */
const HOLE = '\0';

/** Tags that start a line of their own, so that no space beside one shows. */
const BLOCK = /^<\/?(div|p|h[1-6]|[uod]l|li|d[dt]|section|header|footer|fieldset|legend|table|thead|tbody|t[rdh])[\s>]/;

/** @param {string} text */
const collapse = (text) => text.replace(/[ \t\r\n]+/g, ' ');

/** @param {string} source */
export function minifyHtml(source) {
  if (/<(pre|textarea|style|script)\b/.test(source)) return source;
  // Odd pieces are tags, and even ones the text between them.
  const pieces = source.split(/(<\/?[a-z](?:"[^"]*"|'[^']*'|[^>"'])*>)/);
  return pieces
    .map((piece, index) => {
      if (index % 2) return piece.replace(/("[^"]*"|'[^']*')|\s+(>)?/g, (_all, quoted, end) => quoted ?? end ?? ' ');
      let text = collapse(piece);
      if (BLOCK.test(pieces[index - 1] ?? '')) text = text.replace(/^ /, '');
      if (BLOCK.test(pieces[index + 1] ?? '')) text = text.replace(/ $/, '');
      return text;
    })
    .join('');
}

/**
 * Spaces stay round `+` and `-`, for `calc`; before `(`, for queries; and before `:`, for descendant selectors.
 * @param {string} source
 */
export function minifyCss(source) {
  return source
    .replace(/("[^"]*"|'[^']*')|\/\*.*?\*\//gs, (_all, quoted) => quoted ?? '')
    .trim()
    .split(/("[^"]*"|'[^']*'|url\([^)"']*\))/)
    .map((piece, index) =>
      index % 2
        ? piece
        : collapse(piece)
            .replace(/ ?([{};,>]) ?/g, '$1')
            .replace(/([:(]) /g, '$1')
            .replace(/ ([)!])/g, '$1')
            .replace(/;}/g, '}')
            .replace(/(?<=[ :,(])0(?=\.\d)/g, ''),
    )
    .join('');
}

const MINIFIERS = new Map(Object.entries({ html: minifyHtml, svg: minifyHtml, css: minifyCss }));

/** @typedef {{ start: number, end: number, value: { raw: string } }} Part */
/** @typedef {{ type?: string, tag: { name?: string }, quasi: { quasis: Part[] } }} Tagged */

/**
 * @param {unknown} node
 * @returns {Generator<Tagged>}
 */
function* taggedTemplates(node) {
  if (typeof node !== 'object' || !node) return;
  const tagged = /** @type {Tagged} */ (node);
  if (tagged.type === 'TaggedTemplateExpression') yield tagged;
  for (const child of Object.values(node)) yield* taggedTemplates(child);
}

/** @returns {import('rollup').Plugin} */
export const minifyTemplates = () => ({
  name: 'minify-templates',
  transform(source, id) {
    if (!id.endsWith('.ts') || !/\b(html|svg|css)\d*`/.test(source)) return null;
    const edits = [...taggedTemplates(this.parse(source))].flatMap(({ tag, quasi: { quasis } }) => {
      const minify = MINIFIERS.get(tag.name ?? '');
      if (!minify) return [];
      const texts = minify(quasis.map((part) => part.value.raw).join(HOLE)).split(HOLE);
      if (texts.length !== quasis.length) this.error('A template has a ${} inside a comment.');
      return quasis.map((part, index) => ({ ...part, text: texts[index] }));
    });
    // From the end, so that the places of the edits still to come hold.
    edits.sort((a, b) => b.start - a.start);
    return edits.reduce((code, { start, end, text }) => code.slice(0, start) + text + code.slice(end), source);
  },
});
