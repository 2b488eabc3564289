/** Dealing Mako: new cells and tools, and the `setup` that may replace them. */
import {
  type Cells,
  cellShape,
  type Deal,
  demand,
  int,
  isClosed,
  isJoined,
  list,
  nullable,
  object,
  oneOf,
  optional,
  type Random,
  range,
  replaced,
  type Shape,
  type Shapes,
  text,
  times,
  triangles,
  without,
} from '../../../core/index.js';
import { CLOSED_SLOTS, COLUMNS, LEVELS, MAX_SHIFTS, ROWS, shiftTime, SLOTS } from './levels.js';
import { isBlocked } from './preview.js';
import { type Blade, type MakoFields, type MakoState, SPECIALS, type Tool } from './state.js';
import { HAMMERS, placementsOfTool } from './tools.js';

const LARGEST_HAMMER = 24;

/** The cells of a hammer or of a strike. */
export const cellsShape: Shape<Cells> = (value, path) => list(cellShape(COLUMNS, ROWS), 1, LARGEST_HAMMER)(value, path);

const toolShape: Shape<Tool> = (value, path) => {
  const { kind, cells } = object({ kind: oneOf(['hammer', ...SPECIALS]), cells: optional(cellsShape) })(value, path);
  if (kind !== 'hammer') {
    demand(!cells, `${path}.cells`, 'be left out, except for a hammer');
    return { kind };
  }
  demand(cells && isJoined(triangles, cells), `${path}.cells`, 'be different cells, joined side to side');
  return { kind, cells };
};

export const setupShapes = (): Shapes<MakoFields> => ({
  blade: list(text(/^[CHSRJEW]{4}$/, 'four of the letters CHSRJEW'), ROWS),
  slots: list(toolShape, 1, CLOSED_SLOTS),
  disabled: nullable(int(0, SLOTS - 1)),
  shifted: int(0, MAX_SHIFTS - 1),
  chain: int(0, MAX_SHIFTS - 1),
  timeLeft: int(1, 120_000),
  hold: int(0, 3_600_000),
});

export function dealRows(random: Random, difficulty: number, count: number): Blade {
  const { cells, rare } = LEVELS[difficulty - 1];
  const dealCell = (): string => 'CHS'[random.weighted(cells)] ?? 'REWJ'[random.weighted(rare)];
  return times(count, () => times(COLUMNS, dealCell).join(''));
}

/** A tool to go beside `others`. It is never a second special one. */
export function dealTool(random: Random, difficulty: number, others: readonly Tool[]): Tool {
  const { hammers, specials } = LEVELS[difficulty - 1];
  const index = random.weighted(others.every(({ kind }) => kind === 'hammer') ? [...hammers, ...specials] : hammers);
  return index < HAMMERS.length
    ? { kind: 'hammer', cells: random.pick(HAMMERS[index]) }
    : { kind: SPECIALS[index - HAMMERS.length] };
}

export const usableSlots = ({ slots, disabled }: Pick<MakoFields, 'slots' | 'disabled'>): number[] =>
  range(slots.length).filter((slot) => slot !== disabled);

/**
 * The slots, dealt again until a usable one can strike; the same list if there is no need, or no hope. It comes to an
 * end because every level deals the one-cell hammer, which can strike any cell that is not junk.
 */
export function unlocked(random: Random, difficulty: number, fields: MakoFields): readonly Tool[] {
  const { blade } = fields;
  const usable = usableSlots(fields);
  const canStrike = (tool: Tool): boolean =>
    placementsOfTool(tool).places.some((cells) => !isBlocked(blade, tool, cells));
  let { slots } = fields;
  while (!usable.some((slot) => canStrike(slots[slot])) && /[^J]/.test(blade.join(''))) {
    for (const slot of usable) slots = replaced(slots, slot, dealTool(random, difficulty, without(slots, slot)));
  }
  return slots;
}

export function deal(given: Deal<MakoState, MakoFields>): MakoFields {
  const { difficulty, options, setup, random } = given;
  const blade = dealRows(random, difficulty, ROWS);
  const slots: Tool[] = [];
  while (slots.length < SLOTS) slots.push(dealTool(random, difficulty, slots));
  const fields = {
    blade,
    slots,
    disabled: null,
    shifted: 0,
    chain: 0,
    timeLeft: shiftTime(difficulty),
    hold: 0,
    ...setup,
  };
  demand(fields.shifted < options.shifts, 'setup.shifted', `be less than the game's ${options.shifts} shifts`);
  if (isClosed(given)) {
    demand(setup.blade, 'setup.blade', 'be given in a closed game');
    demand(setup.slots, 'setup.slots', 'be given in a closed game');
    demand(fields.disabled === null, 'setup.disabled', 'be null in a closed game');
    return fields;
  }
  demand(fields.slots.length === SLOTS, 'setup.slots', `be a list of ${SLOTS}, unless the game is closed`);
  return { ...fields, slots: unlocked(random, difficulty, fields) };
}
