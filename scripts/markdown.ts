/** Lets a script keep a table in the docs up to date. */

const cell = (value: string | number): string => (typeof value === 'number' ? value.toLocaleString('en-US') : value);

/** A table whose columns are the first row's keys. */
export function markdownTable(rows: readonly Record<string, string | number>[]): string {
  const heads = Object.keys(rows[0]);
  const lines = [heads, heads.map(() => '---'), ...rows.map((row) => heads.map((head) => cell(row[head] ?? '')))];
  return lines.map((line) => `| ${line.join(' | ')} |`).join('\n');
}

/** Replaces what stands between `<!-- name -->` and `<!-- /name -->`. */
export function replaceSection(page: string, name: string, content: string): string {
  const open = `<!-- ${name} -->`;
  const close = `<!-- /${name} -->`;
  const from = page.indexOf(open);
  const to = page.indexOf(close);
  if (from < 0 || to < from) throw new Error(`The page needs ${open} and ${close} to mark where the table goes.`);
  return `${page.slice(0, from)}${open}\n${content}\n${page.slice(to)}`;
}
