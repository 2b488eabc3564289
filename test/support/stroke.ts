/** The way that a finger goes over a shape. It needs no browser. */

/** Every cell of a shape, each a neighbor of the one before, going back over a branch where it must. */
export function walkOver(lattice, cells) {
  const left = new Set(cells.map(String));
  const path = [];
  const visit = (cell) => {
    left.delete(String(cell));
    path.push(cell);
    for (const next of lattice.neighbors(cell)) {
      if (!left.has(String(next))) continue;
      visit(next);
      if (left.size) path.push(cell);
    }
  };
  visit(cells[0]);
  return path;
}
