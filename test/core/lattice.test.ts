/** Shapes on squares and on triangles, held to the published counts and to plain geometry. */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { cellsKey, shifted } from '../../src/core/grid.js';
import {
  centerOf,
  flip,
  formKey,
  freeShapes,
  isJoined,
  placer,
  nearest,
  normalize,
  nudge,
  orientations,
  placements,
  squares,
  triangles,
  turn,
  turnWithin,
} from '../../src/core/lattice.js';
import { range, sum } from '../../src/core/lists.js';

const near = (a, b) => assert.ok(Math.hypot(a[0] - b[0], a[1] - b[1]) < 1e-9, `${a} is not ${b}`);
const patch = range(49).map((i) => [(i % 7) - 3, Math.floor(i / 7) - 3]);

describe('lattice: the published counts', () => {
  it('has 35 free, 60 one-sided and 216 fixed hexominoes', () => {
    const free = freeShapes(squares, 6);
    const isOwnMirror = (shape) =>
      range(4).some((n) => cellsKey(turn(squares, shape, n)) === cellsKey(flip(squares, shape)));
    assert.equal(free.length, 35);
    assert.equal(sum(free.map((shape) => (isOwnMirror(shape) ? 1 : 2))), 60);
    assert.equal(sum(free.map((shape) => orientations(squares, shape).length)), 216);
  });

  it('has 1, 1, 1, 3, 4, 12 and 24 free polyiamonds of 1 to 7 cells', () => {
    assert.deepEqual(
      range(7).map((n) => freeShapes(triangles, n + 1).length),
      [1, 1, 1, 3, 4, 12, 24],
    );
  });
});

for (const [name, lattice] of Object.entries({ squares, triangles })) {
  describe(`lattice: ${name}`, () => {
    const shapes = freeShapes(lattice, 5);

    it('turns a cell clockwise as the plane turns', () => {
      const [cos, sin] = [Math.cos, Math.sin].map((f) => f((2 * Math.PI) / lattice.turns));
      for (const cell of patch) {
        const [x, y] = centerOf(lattice, [cell]);
        near(centerOf(lattice, [lattice.turned(cell)]), [x * cos + y * sin, y * cos - x * sin]);
      }
    });

    it('calls two cells neighbors when they share two corners', () => {
      for (const cell of [
        [0, 0],
        [1, 0],
        [-1, 0],
      ]) {
        const corners = lattice.corners(cell).map(String);
        const touching = patch.filter(
          (other) => lattice.corners(other).filter((c) => corners.includes(String(c))).length === 2,
        );
        assert.equal(cellsKey(lattice.neighbors(cell)), cellsKey(touching));
      }
    });

    it('comes back after a full circle, a turn each way, or two flips', () => {
      for (const shape of shapes) {
        assert.deepEqual(
          range(lattice.turns).reduce((cells) => turn(lattice, cells), shape),
          shape,
        );
        assert.deepEqual(turn(lattice, turn(lattice, shape), -1), shape);
        assert.deepEqual(flip(lattice, flip(lattice, shape)), shape);
        assert.deepEqual(normalize(lattice, shifted(shape, -7, -3).reverse()), shape);
      }
    });

    it('places a form wherever a slide keeps it on the board', () => {
      for (const shape of shapes) {
        const expected = patch
          .map(([dx, dy]) => shifted(shape, dx, dy))
          .filter((cells) => cells.flat().every((n) => n >= 0 && n < 4) && formKey(lattice, cells) === cellsKey(shape));
        assert.deepEqual(placements(lattice, shape, 4, 4), expected);
      }
    });

    it('tells joined cells from loose or repeated ones', () => {
      assert.ok(shapes.every((shape) => isJoined(lattice, shape)));
      assert.ok(
        !isJoined(lattice, [
          [0, 0],
          [1, 1],
        ]),
      );
      assert.ok(
        !isJoined(lattice, [
          [0, 0],
          [0, 1],
          [0, 0],
        ]),
      );
      assert.equal(
        isJoined(lattice, [
          [0, 0],
          [1, 0],
        ]),
        lattice === squares,
      );
    });

    it('measures a board by its farthest corners', () => {
      const corners = range(24).flatMap((i) => lattice.corners([i % 4, i >> 2]));
      near(
        lattice.extent(4, 6),
        [0, 1].map((axis) => Math.max(...corners.map((corner) => corner[axis]))),
      );
    });

    it('aims at the placement under a point, and reaches every one by arrow keys', () => {
      for (const shape of [[[0, 0]], ...shapes]) {
        const places = placements(lattice, shape, 5, 9);
        for (const place of places) assert.equal(nearest(lattice, places, centerOf(lattice, place)), place);
        const reached = new Set([places[0]]);
        for (const place of reached)
          for (const way of [
            [1, 0],
            [-1, 0],
            [0, 1],
            [0, -1],
          ])
            reached.add(nudge(places, place, way));
        assert.equal(reached.size, places.length);
      }
    });

    it('nudges one step, comes back the other way, and stops at the side', () => {
      const places = placements(lattice, [[0, 0]], 4, 12);
      assert.deepEqual(nudge(places, [[2, 4]], [0, 1]), [[2, 4 + lattice.stride]]);
      assert.deepEqual(nudge(places, nudge(places, [[2, 4]], [1, 0]), [-1, 0]), [[2, 4]]);
      assert.deepEqual(nudge(places, [[0, 4]], [-1, 0]), [[0, 4]]);
    });
  });
}

it('lattice: turning within a board passes over forms that are too wide', () => {
  const bar = range(3).map((y) => [0, y]);
  assert.deepEqual(turnWithin(squares, placer(squares, 2, 9)(bar), bar, 1), bar);
  assert.deepEqual(
    turnWithin(squares, placer(squares, 3, 9)(bar), bar, -1),
    range(3).map((x) => [x, 0]),
  );
});
