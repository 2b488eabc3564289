/** Under a bare `persist`, two elements on one page that ask for the same game each get a seat, with a save of its own. */

const pages = new WeakMap<Window, Set<WeakRef<Seats>>>();

export class Seats {
  readonly #placeInUse: () => string | undefined;
  readonly #everyone: Set<WeakRef<Seats>>;
  readonly #key: string;
  readonly #held = new Map<string, number>();

  /** `placeInUse` names the game that the element shows, while it is on the page. */
  constructor(placeInUse: () => string | undefined, key: string, page: Window) {
    this.#placeInUse = placeInUse;
    this.#key = key;
    this.#everyone = pages.get(page) ?? new Set();
    pages.set(page, this.#everyone.add(new WeakRef(this)));
  }

  /** The lowest seat that no other element has, from 1. An element keeps its seat for as long as it shows the game. */
  seatAt(place: string): number {
    const held = this.#held.get(place);
    if (held && this.#placeInUse() === place) return held;
    const taken = this.#takenAt(place);
    let seat = held && !taken.includes(held) ? held : 1;
    while (taken.includes(seat)) seat++;
    this.#held.set(place, seat);
    return seat;
  }

  #takenAt(place: string): (number | undefined)[] {
    const taken = [];
    for (const reference of this.#everyone) {
      const other = reference.deref();
      if (!other) this.#everyone.delete(reference);
      else if (other !== this && other.#key === this.#key && other.#placeInUse() === place)
        taken.push(other.#held.get(place));
    }
    return taken;
  }
}
