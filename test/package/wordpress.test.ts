/** The plugin on a real WordPress: an Administrator uploads it, an Author writes with it, and a visitor plays. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, it } from 'node:test';
import { deflateSync } from 'node:zlib';
import { writeToken } from '../../gallery/sets/link.js';
import { launchChrome } from '../../scripts/browsers/playwright.js';
import { fromRoot } from '../../scripts/project.mjs';
import { painted } from '../support/pages.js';
import { snippets } from '../support/snippets.js';
import { scratch } from './consumer.js';
import { PASSWORD, startWordPress } from './wordpress-site.js';

const TITLE = 'Tom &amp; <b>"Jo"</b> [shoal puzzle=mako]';
const CUT = { title: TITLE, options: {}, setup: { rows: ['red', 'red'] }, goal: { score: 8, moves: 2 }, par: 1 };
const SET = {
  puzzle: 'mackerel',
  title: TITLE,
  attributes: { theme: 'dark' },
  challenges: [CUT, { ...CUT, seed: 'b' }],
};
const linkTo = (token) => `https://example.com/play.html#set=${token}`;
const LINK = linkTo(await writeToken(SET));

let site;
let browser;
after(() => Promise.all([browser?.close(), site?.stop()]));
const folder = scratch();

/** A page that can reach only the site. `asked` lists its requests, and `faults` its uncaught errors. */
async function open(path) {
  const page = await browser.newPage({ viewport: { width: 1500, height: 900 } });
  const asked = [];
  const faults = [];
  page.setDefaultTimeout(60_000);
  page.on('request', (request) => asked.push(request.url()));
  page.on('pageerror', ({ message }) => faults.push(message));
  await page.addInitScript('globalThis.__name = (value) => value');
  await page.route(
    ({ origin }) => origin !== site.url,
    (route) => route.abort(),
  );
  await page.goto(site.url + path);
  return { page, asked, faults };
}

async function signIn(log, path) {
  const { page } = await open('/wp-login.php');
  await page.request.post(`${site.url}/wp-login.php`, { form: { log, pwd: PASSWORD }, maxRedirects: 0 });
  await page.goto(site.url + path);
  return page;
}

/** Publishes a post as the Author, whose content WordPress filters, and opens it as a visitor. */
function visit(content) {
  const id = site.php(
    `wp_set_current_user( 0, 'author' );
     kses_init();
     echo wp_insert_post( wp_slash( array( 'post_title' => 'Games', 'post_content' => $argv[1], 'post_status' => 'publish' ) ) );`,
    content,
  );
  return open(`/?p=${id}`);
}

const block = (attributes) => `<!-- wp:shoal-puzzles/puzzle ${JSON.stringify(attributes)} /-->`;

async function shown(page, tag) {
  const puzzle = page.locator(`${tag}:defined`).first();
  await page.locator(tag).first().scrollIntoViewIfNeeded();
  await painted(puzzle);
  return puzzle;
}

const attributesOf = (puzzle) =>
  puzzle.evaluate((el) => Object.fromEntries([...el.attributes].map(({ name, value }) => [name, value])));

before(async () => {
  site = await startWordPress(folder);
  browser = await launchChrome();
  const page = await signIn('admin', '/wp-admin/plugin-install.php?tab=upload');
  await page.locator('#pluginzip').setInputFiles(fromRoot('dist/shoal-puzzles-wordpress.zip'));
  await page.getByRole('button', { name: 'Install Now' }).click();
  await page.getByRole('link', { name: 'Activate Plugin' }).click();
  await page.getByText('Plugin activated.').waitFor();
  await page.close();
});

it('plays the shortcode of the day, and asks only its own site for only that puzzle', async () => {
  const { page, asked, faults } = await visit('[shoal puzzle="mackerel" challenge="daily" persist]');
  const puzzle = await shown(page, 'puzzle-mackerel');
  await puzzle.locator('[part=spool]').first().click();
  await page.reload();
  await shown(page, 'puzzle-mackerel');
  const game = await puzzle.evaluate(async (el) => (await el.updateComplete, [el.challenge, el.record.moves.length]));
  assert.deepEqual(game, ['daily', 1]);
  assert.deepEqual(
    asked.filter((url) => !url.startsWith(site.url) || /mako|locales/.test(url)),
    [],
  );
  assert.deepEqual(faults, []);
});

it('adds nothing to a page with no puzzle', async () => {
  const { page } = await visit('No game today.');
  assert.doesNotMatch(await page.content(), /shoal/i);
});

it('lets an Author add the block, see and play its preview, and publish it', async () => {
  const page = await signIn('author', '/wp-admin/post-new.php');
  await page.getByRole('dialog').getByRole('button', { name: /Close/ }).click();
  await page.getByRole('button', { name: 'Toggle block inserter' }).click();
  await page.getByRole('searchbox').fill('shoal');
  await page.getByRole('option', { name: 'Shoal puzzle' }).click();
  await page.getByRole('button', { name: 'Toggle block inserter' }).click();
  const preview = page.frameLocator('iframe[title=Preview]');
  await preview.locator('puzzle-mackerel[challenge=daily] [part=spool]').first().waitFor();

  await page.getByLabel('Game', { exact: true }).selectOption('A link from the maker');
  await page.locator('.components-notice', { hasText: 'Paste a link from the maker.' }).waitFor();
  await page.getByLabel('Link', { exact: true }).fill(LINK);
  await preview.locator('puzzle-mackerel[challenges] [part=spool]').first().waitFor();

  await page.getByLabel('Game', { exact: true }).selectOption('A whole game');
  await page.getByRole('spinbutton', { name: 'Level' }).fill('3');
  await preview.locator('puzzle-mackerel[difficulty="3"] [part=spool]').first().click();
  assert.equal(await preview.locator('puzzle-mackerel').evaluate((el) => el.record.moves.length), 1);
  await page.getByLabel('Puzzle', { exact: true }).selectOption('Mullet');
  await page.getByLabel('Allow undo and hints').check();
  await preview.locator('puzzle-mullet[practice] [part=slot]').first().waitFor();
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage).filter((key) => /shoal/.test(key))), []);

  await page.getByRole('button', { name: 'Publish', exact: true }).click();
  await page
    .getByRole('region', { name: 'Editor publish' })
    .getByRole('button', { name: 'Publish', exact: true })
    .click();
  const address = new URL(
    await page.getByRole('link', { name: 'View Post', exact: true }).first().getAttribute('href'),
  );
  const visitor = await open(`/${address.search}`);
  assert.deepEqual(await attributesOf(await shown(visitor.page, 'puzzle-mullet')), {
    difficulty: '3',
    lang: 'en-US',
    persist: `post-${address.searchParams.get('p')}`,
    practice: '',
    'share-url': '',
  });
  await page.close();
});

for (const [form, content] of Object.entries({
  shortcode: `[shoal link="${LINK}"]`,
  block: block({ game: 'link', link: LINK }),
})) {
  it(`plays a link from the maker in the ${form}, and its titles stay text`, async () => {
    const { page } = await visit(content);
    const puzzle = await shown(page, 'puzzle-mackerel');
    const { challenges, theme, picker } = await attributesOf(puzzle);
    assert.deepEqual([JSON.parse(challenges), theme, picker], [SET.challenges, 'dark', '']);
    assert.deepEqual(await puzzle.evaluate((el) => el.record.setup), CUT.setup);
    // WordPress curls the quotes in all the text of a post.
    assert.equal((await page.locator('figcaption').textContent()).replace(/[“”″]/g, '"'), TITLE);
    assert.equal(await page.locator('puzzle-mako, figcaption b').count(), 0);
  });
}

it('takes JSON with brackets and backslashes in a shortcode, beside another shortcode', async () => {
  const challenges = [{ ...CUT, title: 'A "cut" [1]' }];
  const code = `[shoal puzzle="mackerel" challenge="1" challenges='${JSON.stringify(challenges)}']`;
  const { page } = await visit(
    `<!-- wp:shortcode -->${code}<!-- /wp:shortcode -->\n\n[shoal puzzle=mako caption=Jo's]\n\nIt's [here].`,
  );
  const puzzle = await shown(page, 'puzzle-mackerel');
  assert.deepEqual(JSON.parse((await attributesOf(puzzle)).challenges), challenges);
  await page.getByText('It’s [here].').waitFor();
  await shown(page, 'puzzle-mako');
});

it('plays each shortcode of the manual', async () => {
  const codes = snippets('docs/wordpress.md', 'text')
    .join('')
    .replace(/https:[^"]+/, LINK)
    .trim()
    .split('\n');
  const { page } = await visit(codes.join('\n\n'));
  const puzzles = await page.locator('.shoal-puzzles > :first-child').all();
  assert.equal(puzzles.length, codes.length);
  await page.evaluate(() => addEventListener('puzzle-error', ({ detail }) => (document.title = detail.reason)));
  for (const puzzle of puzzles) {
    await puzzle.scrollIntoViewIfNeeded();
    await painted(puzzle);
  }
  assert.match(await page.title(), /^Games/);
});

it('escapes each value, and passes on no attribute but those of a puzzle', async () => {
  const seed = '"><img src=x> &amp;';
  const typed = seed.replace('&', '&amp;').replace('<', '&lt;').replaceAll('>', '&gt;');
  const { page } = await visit(
    `[shoal puzzle="Mako" seed='${typed}' onclick="go()" style="color:red" height="500px;top:0"]`,
  );
  const attributes = await attributesOf(await shown(page, 'puzzle-mako'));
  assert.deepEqual(attributes, { seed, lang: 'en-US', style: 'height:500px' });
});

it('says what is wrong with a name or a link, and shows the rest of the post', async () => {
  const tokenOf = (value) => `1${deflateSync(JSON.stringify(value)).toString('base64url')}z`;
  const faults = [
    ['[shoal]', /no puzzle/],
    ['[shoal puzzle="pike"]', /no puzzle .pike.*mackerel, mullet/],
    ['[shoal link="https://example.com/"]', /Paste a link/],
    [`[shoal link="${LINK.slice(0, -9)}z"]`, /damaged/],
    [`[shoal link="${linkTo('2abcz')}"]`, /newer maker/],
    [`[shoal link="${linkTo('1'.repeat(32_001))}"]`, /too long/],
    [`[shoal link="${linkTo(tokenOf({ ...SET, title: 'a'.repeat(300_000) }))}"]`, /too large/],
    [`[shoal link="${linkTo(tokenOf([1]))}"]`, /damaged/],
    [block({ game: 'link', link: linkTo(tokenOf({ ...SET, puzzle: '<i>' })) }), /no puzzle .<i>/],
  ];
  const { page, asked } = await visit(`${faults.map(([code]) => code).join('\n\n')}\n\nThe end.`);
  const notices = await page.locator('.shoal-puzzles-notice').allTextContents();
  assert.equal(notices.length, faults.length);
  faults.forEach(([, cause], index) => assert.match(notices[index], cause));
  await page.getByText('The end.').waitFor();
  assert.deepEqual(
    asked.filter((url) => url.includes('/plugins/')),
    [],
  );
});

it("speaks the site's language", async () => {
  site.php(`$wpdb->replace( $wpdb->options, array( 'option_name' => 'WPLANG', 'option_value' => 'de_DE' ) );`);
  const { page } = await visit('[shoal puzzle="mackerel"]');
  const puzzle = await shown(page, 'puzzle-mackerel');
  await puzzle.getByRole('button', { name: 'Menü' }).waitFor();
});

it('has made PHP warn of nothing', () => {
  const lines = readFileSync(site.log, 'utf8').split('\n');
  assert.deepEqual(
    lines.filter((line) => line.includes('shoal-puzzles')),
    [],
  );
});
