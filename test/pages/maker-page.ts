/** Ways to work the maker's page. */
import assert from 'node:assert/strict';

export const buttonOf = (page, name) => page.getByRole('button', { name, exact: true });
export const placeOf = (page, name) =>
  page
    .locator('#board')
    .getByRole('button', { name: new RegExp(`^${name}`) })
    .first();
export const draftOf = (page) => page.evaluate(() => JSON.parse(localStorage.getItem('shoal-maker:draft')));
export const setupOf = async (page) => JSON.parse(await page.locator('#position').inputValue());
export const ready = (page) => page.locator('#board[aria-busy=false]').waitFor();

export async function pick(page, ...names) {
  for (const name of names) await page.getByRole('radio', { name, exact: true }).last().check();
}

export async function fill(page, values) {
  for (const [label, value] of Object.entries(values)) {
    const field = page.getByLabel(label, { exact: true });
    await field.evaluate((el) => el.closest('details')?.toggleAttribute('open', true));
    if (await field.evaluate((el) => el.localName === 'select')) await field.selectOption(value);
    else await field.fill(value).then(() => field.blur());
  }
}

/** The solver's answer, once it has come to rest. */
export async function verdictOf(page) {
  await page.locator('.verdict:not(.searching)').waitFor({ timeout: 60_000 });
  return (await page.locator('#verdict').textContent()).replace(/[\u2068\u2069]/g, '');
}

export async function closeDialog(page) {
  await page.locator('.dialog-head button').click();
  await page.locator('dialog').waitFor({ state: 'detached' });
}

export async function paste(page, text) {
  await buttonOf(page, 'Open').click();
  await page.locator('#pasted').fill(text);
  await buttonOf(page, 'Open it').click();
}

/** The state of the game in a puzzle, once its challenge has been dealt. */
export const stateOf = (puzzle) => puzzle.evaluate((el) => el.updateComplete.then(() => el.state));

export async function assertNotice(page, pattern) {
  await page.locator('#notice p').waitFor();
  assert.match(await page.locator('#notice p').textContent(), pattern);
}
