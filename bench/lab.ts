/** The browser and the server that the measures work with. Every page is a new tab, with a process of its own. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, BrowserContext, BrowserContextOptions, Page } from 'playwright-core';
import { launchChrome } from '../scripts/browsers/playwright.js';
import { serve, type Served } from '../scripts/serve.js';
import { scriptOf } from './build.js';
import { type Figure, figure, inTurn } from './measure.js';
import { installProbe } from './probe.js';

export const tagOf = (puzzle: string, attributes: string = ''): string =>
  `<puzzle-${puzzle} seed="harbor" ${attributes}></puzzle-${puzzle}>`;

export class Lab {
  readonly #windows = new Map<string, Promise<BrowserContext>>();

  private constructor(
    readonly folder: string,
    readonly puzzles: readonly string[],
    readonly browser: Browser,
    readonly server: Served,
    readonly pages: Record<string, string>,
  ) {}

  static async start(folder: string, puzzles: readonly string[]): Promise<Lab> {
    const browser = await launchChrome();
    const pages = {};
    return new Lab(folder, puzzles, browser, await serve(folder, { pages }), pages);
  }

  async stop(): Promise<void> {
    await this.browser.close();
    await this.server.close();
  }

  read(file: string): string {
    return readFileSync(join(this.folder, file), 'utf8');
  }

  /** A figure for each puzzle, against one limit. */
  each(limit: number, measure: (puzzle: string) => Promise<number>): Promise<Figure[]> {
    return inTurn(this.puzzles, async (puzzle) => figure(puzzle, await measure(puzzle), limit));
  }

  /** Serves a page with `content` between two lines of text, and returns its address. */
  host(content: string): string {
    const name = `page-${Object.keys(this.pages).length}.html`;
    this.pages[`/${name}`] =
      `<!doctype html><html lang="en"><title>Host</title><body style="margin:0;font:16px system-ui">` +
      `<div>A host's page.</div><main>${content}</main><div>Its last line.</div>`;
    return this.server.url + name;
  }

  /** Lends an empty tab. An error in it ends the run, since its figures would mean nothing. */
  async blank<T>(use: (page: Page) => Promise<T>, options: BrowserContextOptions = {}): Promise<T> {
    const key = JSON.stringify(options);
    const window = this.#windows.get(key) ?? this.#window(options);
    this.#windows.set(key, window);
    const page = await (await window).newPage();
    try {
      const failed = new Promise<never>((_done, fail) => page.on('pageerror', fail));
      return await Promise.race([use(page), failed]);
    } finally {
      await page.close();
    }
  }

  /** Lends a page with one puzzle on it, painted and at rest. */
  open<T>(
    puzzle: string,
    attributes: string,
    use: (page: Page) => Promise<T>,
    options?: BrowserContextOptions,
  ): Promise<T> {
    return this.blank(async (page) => {
      await page.goto(this.host(tagOf(puzzle, attributes)));
      await page.addScriptTag({ url: scriptOf(puzzle) });
      await page.waitForFunction(() => probe.painted(probe.all()[0]));
      await page.evaluate(() => probe.idle());
      return use(page);
    }, options);
  }

  /** Opening a window keeps the browser busy for a while, so each kind is opened once, and held open by a blank tab. */
  async #window(options: BrowserContextOptions): Promise<BrowserContext> {
    const context = await this.browser.newContext({ viewport: { width: 900, height: 760 }, ...options });
    await (await context.newPage()).waitForTimeout(500);
    // The loader of this file wraps named functions in a helper, which functions sent to the page then look for.
    await context.addInitScript(`globalThis.__name = (value) => value; (${installProbe})()`);
    return context;
  }
}
