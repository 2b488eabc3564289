/** A shape in hand, on squares or triangles: which it is, how it is turned, and where it is aimed. */
import { cellsKey } from '../../core/grid.js';
import { type Cells, centerOf, flip, formKey, type Lattice, type Layout, nearest, nudge } from '../../core/lattice.js';
import { type Point as Spot, turnWithin } from '../../core/lattice.js';

/** What a slot offers. */
export interface Shape {
  readonly cells: Cells;
  readonly layout: Layout;
  /** It lies whichever way fits best where it is aimed, as a single triangle should. */
  readonly yields?: boolean;
}

/** Each change gives a new hand. */
export class Hand {
  readonly slot: number;
  /** The cells that it lies on. */
  readonly cells: Cells;
  /** Where it is aimed. Turning keeps this, so a shape does not creep as it goes round. */
  readonly spot: Spot;
  readonly #lattice: Lattice;
  readonly #shape: Shape;
  readonly #places: readonly Cells[];

  constructor(lattice: Lattice, slot: number, shape: Shape, spot: Spot, form: Cells = shape.cells) {
    const { forms, places } = shape.layout;
    const key = formKey(lattice, forms.some((each) => cellsKey(each) === formKey(lattice, form)) ? form : forms[0]);
    this.slot = slot;
    this.spot = spot;
    this.#lattice = lattice;
    this.#shape = shape;
    this.#places = shape.yields ? places : placesOf(lattice, shape.layout, key);
    this.cells = nearest(lattice, this.#places, spot) ?? places[0];
  }

  aimed(spot: Spot): Hand {
    return this.#with(spot, this.cells);
  }

  /** On the nearest place that passes a test, if there is one. */
  settled(allowed: (cells: Cells) => boolean): Hand {
    return this.#on(nearest(this.#lattice, this.#places.filter(allowed), this.spot) ?? this.cells);
  }

  nudged(way: Spot): Hand {
    return this.#on(nudge(this.#places, this.cells, way));
  }

  turned(way: 1 | -1): Hand {
    return this.#with(this.spot, turnWithin(this.#lattice, this.#shape.layout, this.cells, way));
  }

  flipped(): Hand {
    return this.#with(this.spot, flip(this.#lattice, this.cells));
  }

  /** What to do next to lay it on these cells. */
  stepTo(cells: Cells): 'flip' | 'turn' | 'aim' | 'commit' {
    const goal = cellsKey(cells);
    const reaches = (hand: Hand): boolean => hand.#places.some((place) => cellsKey(place) === goal);
    if (reaches(this)) return cellsKey(this.cells) === goal ? 'commit' : 'aim';
    for (let turns = 1, hand = this.turned(1); turns < this.#lattice.turns; turns++, hand = hand.turned(1)) {
      if (reaches(hand)) return 'turn';
    }
    return 'flip';
  }

  #on(cells: Cells): Hand {
    return this.aimed(centerOf(this.#lattice, cells));
  }

  #with(spot: Spot, form: Cells): Hand {
    return new Hand(this.#lattice, this.slot, this.#shape, spot, form);
  }
}

const grouped = new WeakMap<Layout, Map<string, Cells[]>>();

/** The places of one form. They are remembered, as a pointer asks for them at every move. */
function placesOf(lattice: Lattice, layout: Layout, key: string): Cells[] {
  const known = grouped.get(layout) ?? new Map<string, Cells[]>();
  const places = known.get(key) ?? layout.places.filter((cells) => formKey(lattice, cells) === key);
  grouped.set(layout, known.set(key, places));
  return places;
}
