/** Whether a shop has a customer who can be served this turn. */
import { isWanted, sewnBy } from './cloth.js';
import type { Shop } from './state.js';

export function hasOpening({ hangers, shelf, workers, customers }: Shop): boolean {
  const sewn = shelf.flatMap((bolt) => workers.map((worker) => bolt && sewnBy(worker, bolt)));
  return [...hangers, ...sewn].some((garment) => garment && customers.some((each) => isWanted(each, garment)));
}
