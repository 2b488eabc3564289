/** Notices a shared link in the page's address. Of the elements that could open one, the first does. */
import { type Host, Listening, windowOf } from './host.js';

export interface LinkNeeds {
  readonly puzzle: string;
  /** Whether the element has a `share-url`. */
  enabled(): boolean;
  /** Returns false if the link cannot be read yet. It is then offered again after the next update. */
  open(fields: URLSearchParams): boolean;
}

/** The fragment that each page's puzzles of one name have last opened, and which element did. */
const claims = new Map<string, { readonly fragment: string; readonly by: WeakRef<Host>; opened: boolean }>();

export class LinkWatcher extends Listening {
  readonly #needs: LinkNeeds;

  constructor(host: Host, needs: LinkNeeds) {
    super(host);
    this.#needs = needs;
  }

  hostConnected(): void {
    this.on(windowOf(this.host), 'hashchange', () => this.#needs.enabled() && this.host.requestUpdate());
  }

  /** Call when the settings have been applied. */
  check(): void {
    const { puzzle, enabled, open } = this.#needs;
    if (!enabled() || !this.host.isConnected) return;
    const fragment = windowOf(this.host).location.hash.slice(1);
    const fields = new URLSearchParams(fragment);
    if (!fields.has('shoal') || fields.get('puzzle') !== puzzle) return void claims.delete(puzzle);
    const held = claims.get(puzzle);
    const claim =
      held?.fragment === fragment && held.by.deref()?.isConnected
        ? held
        : { fragment, by: new WeakRef(this.host), opened: false };
    claims.set(puzzle, claim);
    if (claim.by.deref() === this.host) claim.opened ||= open(fields);
  }
}
