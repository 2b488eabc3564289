/** Where the keyboard's focus is in a puzzle, and keeping it somewhere useful as the puzzle is rendered. */
import { best } from '../../core/lists.js';
import { centerOf } from '../board/box.js';
import type { Twin, TwinGroup } from '../view.js';
import type { Workshop } from '../workshop.js';

export const ARROWS: Readonly<Record<string, readonly [dx: number, dy: number] | undefined>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

export const twinId = (target: EventTarget | null | undefined): string | undefined =>
  (target as HTMLElement | null | undefined)?.dataset?.twin;

export class Focus {
  /** The twins, as last rendered. */
  groups: readonly TwinGroup[] = [];
  readonly #shop: Workshop;
  /** The ids of the twins that have had focus, the latest first. */
  #recent: string[] = [];
  #wanted?: string;
  #held: Element | null = null;
  #opener: Element | null = null;
  #next: Element | null = null;
  #sheet?: string;

  constructor(shop: Workshop) {
    this.#shop = shop;
  }

  get active(): Element | null {
    return this.#shop.host.shadowRoot?.activeElement ?? null;
  }

  twin(id: string | undefined): Twin | undefined {
    return this.groups.flatMap(({ twins }) => twins).find((twin) => twin.id === id);
  }

  /** The one twin of a group that Tab stops at. */
  stopOf({ twins, current }: TwinGroup): string | undefined {
    return [current, ...this.#recent, twins[0]?.id].find((id) => twins.some((twin) => twin.id === id));
  }

  note(id: string | undefined): void {
    if (id) this.#recent = [id, ...this.#recent.filter((each) => each !== id)];
  }

  want(id: string): void {
    this.#wanted = id;
  }

  /** Moves to the nearest twin of the same group in an arrow's direction. */
  step(id: string, [dx, dy]: readonly [number, number]): void {
    const from = this.twin(id);
    const twins = this.groups.find((group) => from && group.twins.includes(from))?.twins;
    if (!from || !twins) return;
    const origin = centerOf(from.box);
    const reach = (twin: Twin): [along: number, aside: number] => {
      const { x, y } = centerOf(twin.box);
      return [(x - origin.x) * dx - (y - origin.y) * dy, Math.abs((x - origin.x) * dy + (y - origin.y) * dx)];
    };
    const ahead = twins.filter((twin) => reach(twin)[0] > 1);
    const nearest = best(ahead, (twin) => -reach(twin)[0] - 3 * reach(twin)[1]);
    // Left and right also go through the group in order, which is all that a screen reader's user can know of it.
    this.#wanted = (nearest ?? twins[twins.indexOf(from) + dx] ?? from).id;
  }

  /** Puts focus where keys are of most use: on the open sheet, or else on the board. */
  enter(): void {
    const shop = this.#shop;
    const id = this.#recent.find((each) => this.twin(each));
    const element = shop.find('.sheet [tabindex]') ?? this.#element(id) ?? shop.find('[data-twin][tabindex="0"]');
    element?.focus({ preventScroll: true });
    if (!element || this.active !== element) shop.find('.frame')?.focus({ preventScroll: true });
  }

  beforeRender(): void {
    this.#held = this.active;
  }

  /** Focus moves only within the puzzle. It is never taken from the rest of the page. */
  afterRender(): void {
    const [wanted, sheet, held] = [this.#element(this.#wanted), this.#shop.sheet, this.#held];
    const turned = sheet !== this.#sheet;
    if (turned && !this.#sheet) this.#opener = held;
    this.#sheet = sheet;
    this.#wanted = undefined;
    this.#held = null;
    if (!held) return;
    const back = turned && !sheet && this.#opener?.isConnected ? (this.#opener as HTMLElement) : null;
    // A lesson's step that is done leads on to its Next button, and back to the board when that has gone.
    const next = this.#shop.find('[data-id="lesson-next"]');
    const target = sheet ? null : next && next !== this.#next ? next : (wanted ?? back);
    this.#next = next;
    // A browser leaves focus on an element for a while after that has become inert or disabled.
    const lost = (): boolean => !this.active || !!this.active.closest('[inert], :disabled');
    target?.focus({ preventScroll: true });
    if ((turned && sheet) || lost()) this.enter();
  }

  #element(id: string | undefined): HTMLElement | null {
    return id ? this.#shop.find(`[data-twin="${CSS.escape(id)}"]`) : null;
  }
}
