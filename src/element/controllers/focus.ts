/** Where the keyboard's focus is in a puzzle, and keeping it somewhere useful as the puzzle is rendered. */
import { best } from '../../core/lists.js';
import type { Twin, TwinGroup } from '../../kit/overlay.js';
import { centerOf } from '../../kit/paint/box.js';
import { findIn, type Host, Listening, twinId } from './host.js';

export interface FocusNeeds {
  groups(): readonly TwinGroup[];
  /** Whether a clock goes on when the card closes, so that the keys must steer at once. */
  timed(): boolean;
}

export class Focus extends Listening {
  readonly #needs: FocusNeeds;
  /** The ids of the twins that have had focus, the latest first. */
  #recent: string[] = [];
  #wanted?: string;
  /** What had focus before this render, and what had it before the card opened. */
  #held: Element | null = null;
  #opener: Element | null = null;
  #card: Element | null = null;
  #leader: Element | null = null;

  constructor(host: Host, needs: FocusNeeds) {
    super(host);
    this.#needs = needs;
  }

  get active(): Element | null {
    return this.host.shadowRoot?.activeElement ?? null;
  }

  hostConnected(): void {
    this.onInside('focusin', (_event, target) => {
      const id = twinId(target);
      if (!id) return;
      this.#recent = [id, ...this.#recent.filter((each) => each !== id)];
      this.host.requestUpdate();
    });
  }

  /** The one twin of a group that Tab stops at. */
  stopOf({ twins, current }: TwinGroup): string | undefined {
    return [current, this.#wanted, ...this.#recent, twins[0]?.id].find((id) => twins.some((twin) => twin.id === id));
  }

  /** Moves focus to a twin after the next render, if it is in the puzzle by then. */
  want(id: string): void {
    this.#wanted = id;
  }

  /** Moves to the nearest twin of the same group in an arrow's direction. */
  step(id: string, [dx, dy]: readonly [number, number]): void {
    const twins = this.#needs.groups().find((group) => group.twins.some((twin) => twin.id === id))?.twins;
    const from = twins?.find((twin) => twin.id === id);
    if (!from || !twins) return;
    const origin = centerOf(from.box);
    const reach = (twin: Twin): [along: number, aside: number] => {
      const { x, y } = centerOf(twin.box);
      return [(x - origin.x) * dx - (y - origin.y) * dy, Math.abs((x - origin.x) * dy + (y - origin.y) * dx)];
    };
    const ahead = twins.filter((twin) => reach(twin)[0] > 1);
    const nearest = best(ahead, (twin) => -reach(twin)[0] - 3 * reach(twin)[1]);
    // With nothing that way, the arrows go round the group in order, which is all that a screen reader's user can know of it.
    const inOrder = twins.at((twins.indexOf(from) + (dx || -dy)) % twins.length);
    this.#wanted = (nearest ?? inOrder ?? from).id;
  }

  /** Puts focus where keys are of most use: on the open card, or else on the board. */
  enter(): void {
    const recent = this.#recent.map((id) => this.#element(id)).find(Boolean);
    const element = findIn(this.host, '.card') ?? recent ?? findIn(this.host, '[data-twin][tabindex="0"]');
    element?.focus({ preventScroll: true });
    if (!element || this.active !== element) this.park();
  }

  /** Puts focus on the frame, which has no use of its own for any key. */
  park(): void {
    findIn(this.host, '.frame')?.focus({ preventScroll: true });
  }

  hostUpdate(): void {
    this.#held = this.active;
  }

  /** Focus moves only within the puzzle. It is never taken from the rest of the page. */
  hostUpdated(): void {
    const wanted = this.#element(this.#wanted);
    const held = this.#held;
    const card = findIn(this.host, '.card');
    const cardChanged = card !== this.#card;
    if (cardChanged && !this.#card) this.#opener = held;
    // A button that leads on takes the focus when it appears, which goes back to the board when that has gone.
    const leader = findIn(this.host, '[data-leads]');
    const newLeader = leader === this.#leader ? null : leader;
    this.#card = card;
    this.#leader = leader;
    this.#wanted = undefined;
    this.#held = null;
    if (!held) return;

    const toBoard = cardChanged && (!!card || this.#needs.timed());
    const opener = cardChanged && !toBoard && this.#opener?.isConnected ? (this.#opener as HTMLElement) : null;
    const target = card ? null : (newLeader ?? wanted ?? opener);
    target?.focus({ preventScroll: true });
    // A browser leaves focus on an element for a while after that has become inert.
    if ((toBoard && !target) || !this.active || this.active.closest('[inert]')) this.enter();
  }

  #element(id: string | undefined): HTMLElement | null {
    return id ? findIn(this.host, `[data-twin="${CSS.escape(id)}"]`) : null;
  }
}
