/** The Rollup plugin that only `dist/esm/` needs. */

/** @typedef {import('rollup').Plugin} Plugin */

const IMPORT = '__importChunk';
const DEFINE_IMPORT = `const ${IMPORT} = (file) => globalThis[Symbol.for('shoal-puzzles.import')](file, import.meta.url);`;

/**
 * Makes the chunks import each other through `src/loader/import-chunk.ts`, which says why. A chunk's static imports
 * become one `await` at its top. They then are copies and not live bindings, so the linter refuses `export let`.
 * @returns {Plugin}
 */
export const retryableImports = () => ({
  name: 'retryable-imports',
  renderDynamicImport: () => ({ left: `${IMPORT}(`, right: ')' }),
  renderChunk(code) {
    const patterns = [];
    const requests = [];
    let rest = code;
    for (const node of this.parse(code).body) {
      if (!('source' in node) || !node.source) continue;
      if (node.type !== 'ImportDeclaration')
        return this.error('A chunk exports from another, which cannot be retried.');
      const names = node.specifiers.map((each) =>
        each.type === 'ImportSpecifier' && each.imported.type === 'Identifier'
          ? `${each.imported.name}: ${each.local.name}`
          : this.error('A chunk imports from another, but not by name.'),
      );
      patterns.push(`{ ${names} }`);
      requests.push(`${IMPORT}(${node.source.raw})`);
      // Rollup writes a chunk's imports before all else.
      rest = code.slice(Reflect.get(node, 'end'));
    }
    const imports = requests.length ? `const [${patterns}] = await Promise.all([${requests}]);` : '';
    return [DEFINE_IMPORT, imports, rest].join('\n');
  },
});
