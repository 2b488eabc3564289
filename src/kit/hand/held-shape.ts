/** A shape in hand, on squares or triangles: which it is, how it is turned, and where it is aimed. */
import { cellsKey } from '../../core/grid.js';
import { type Cells, centerOf, flip, formKey, type Lattice, nearest, nudge } from '../../core/lattice.js';
import { type Placements, type Point as Spot, turnWithin } from '../../core/lattice.js';
import { best } from '../../core/lists.js';

/** What a slot offers. */
export interface Template {
  readonly cells: Cells;
  readonly placements: Placements;
  /** It lies whichever way fits best where it is aimed, as a single triangle should. */
  readonly yields?: boolean;
}

/** A slot's shape, laid on some cells of the board. */
export interface Laid {
  readonly slot: number;
  readonly cells: Cells;
}

/** It never changes: each method gives a new one. */
export class HeldShape implements Laid {
  readonly slot: number;
  readonly cells: Cells;
  /** Where it is aimed. Turning keeps this, so a shape does not creep as it goes round. */
  readonly spot: Spot;
  readonly #lattice: Lattice;
  readonly #template: Template;
  /** Everywhere that it can go without being turned or flipped. */
  readonly #places: readonly Cells[];

  constructor(lattice: Lattice, slot: number, template: Template, spot: Spot, form: Cells = template.cells) {
    const { forms, places } = template.placements;
    const wanted = formKey(lattice, form);
    const key = forms.some((each) => cellsKey(each) === wanted) ? wanted : formKey(lattice, forms[0]);
    this.slot = slot;
    this.spot = spot;
    this.#lattice = lattice;
    this.#template = template;
    this.#places = template.yields ? places : placesOf(lattice, template.placements, key);
    this.cells = nearest(lattice, this.#places, spot) ?? places[0];
  }

  aimed(spot: Spot): HeldShape {
    return this.#with(spot, this.cells);
  }

  /** On the nearest place that passes a test, if there is one. */
  settled(allowed: (cells: Cells) => boolean): HeldShape {
    if (allowed(this.cells)) return this;
    return this.#on(nearest(this.#lattice, this.#places.filter(allowed), this.spot) ?? this.cells);
  }

  /** As `settled`, but it turns and flips if no place passes as it lies. */
  fitted(allowed: (cells: Cells) => boolean): HeldShape {
    const settled = this.settled(allowed);
    if (allowed(settled.cells)) return settled;
    return this.#on(nearest(this.#lattice, this.#template.placements.places.filter(allowed), this.spot) ?? this.cells);
  }

  /** On the next place that passes a test, in any form. It comes to every such place in turn. */
  advanced(allowed: (cells: Cells) => boolean): HeldShape {
    const { places } = this.#template.placements;
    const key = cellsKey(this.cells);
    const now = places.findIndex((cells) => cellsKey(cells) === key);
    return this.#on(places.slice(now + 1).find(allowed) ?? places.find(allowed) ?? this.cells);
  }

  /** On the place with the highest value, however it must be turned and flipped to lie there. */
  snapped(valueOf: (cells: Cells) => number): HeldShape {
    return this.#on(best(this.#template.placements.places, valueOf) ?? this.cells);
  }

  nudged(way: Spot): HeldShape {
    return this.#on(nudge(this.#places, this.cells, way));
  }

  turned(way: 1 | -1): HeldShape {
    return this.#with(this.spot, turnWithin(this.#lattice, this.#template.placements, this.cells, way));
  }

  flipped(): HeldShape {
    return this.#with(this.spot, flip(this.#lattice, this.cells));
  }

  /** What to do next to lay it on these cells. */
  stepTo(cells: Cells): 'flip' | 'turn' | 'aim' | 'commit' {
    const goal = cellsKey(cells);
    const reaches = (held: HeldShape): boolean => held.#places.some((place) => cellsKey(place) === goal);
    if (reaches(this)) return cellsKey(this.cells) === goal ? 'commit' : 'aim';
    for (let turns = 1, held = this.turned(1); turns < this.#lattice.turns; turns++, held = held.turned(1)) {
      if (reaches(held)) return 'turn';
    }
    return 'flip';
  }

  #on(cells: Cells): HeldShape {
    return this.#with(centerOf(this.#lattice, cells), cells);
  }

  #with(spot: Spot, form: Cells): HeldShape {
    return new HeldShape(this.#lattice, this.slot, this.#template, spot, form);
  }
}

/** Only the ways in which a shape lies within so many rows, for a board that is shorter than the rules allow. */
export function within(placements: Placements, rows: number): Placements {
  const inside = (cells: Cells): boolean => cells.every(([, y]) => y < rows);
  const places = placements.places.filter(inside);
  if (!places.length || places.length === placements.places.length) return placements;
  return { ...placements, places, forms: placements.forms.filter(inside) };
}

const grouped = new WeakMap<Placements, Map<string, Cells[]>>();

/** The places of one form. They are remembered, as a pointer asks for them at every move. */
function placesOf(lattice: Lattice, placements: Placements, key: string): Cells[] {
  const known = grouped.get(placements) ?? new Map<string, Cells[]>();
  const places = known.get(key) ?? placements.places.filter((cells) => formKey(lattice, cells) === key);
  grouped.set(placements, known.set(key, places));
  return places;
}
