/** Everything random in Mackerel, and the first position. */
import {
  type Deal,
  demand,
  int,
  isClosed,
  list,
  nullable,
  object,
  oneOf,
  type Random,
  range,
  type Shapes,
  times,
} from '../../../core/index.js';
import { inOvertime, levelOf, LONGEST, LOOM_ROWS, MAX_BEADS, SHORTEST, TRAY_SIZE } from './levels.js';
import { type Bead, type Color, COLORS, type MackerelFields, type MackerelState, type Spool } from './state.js';

type Level = Pick<MackerelState, 'difficulty'>;

export const dealSpool = (level: Level, random: Random): Spool => ({
  color: random.pick(levelOf(level).colors),
  length: random.between(SHORTEST, LONGEST),
});

export function dealPattern(level: Level, random: Random): Color[] {
  const { colors, patternRows, stripes } = levelOf(level);
  const pair = random.shuffle(colors);
  // A layout is a choice of the seams between rows at which the color changes.
  const seams = random.shuffle(range(patternRows - 1)).slice(0, stripes - 1);
  return times(patternRows, (row) => pair[seams.filter((seam) => seam < row).length % 2]);
}

/** The bead, if any, that follows a perfect row or a pattern. */
export function dealBead(state: MackerelState, random: Random): Bead | undefined {
  if (state.beads.length >= MAX_BEADS || inOvertime(state)) return undefined;
  const n = state.chain + state.width - 4;
  if (!(n < 5 ? random.chance(1, 6 - n) : random.chance(n - 3, n - 2))) return undefined;
  return (['wild', 'any'] as const)[random.weighted([10, 25, 65])] ?? random.pick(levelOf(state).colors);
}

export function setupShapes(): Shapes<MackerelFields> {
  const color = oneOf(COLORS);
  return {
    width: int(4, 7),
    rows: list(color, 0, LOOM_ROWS),
    partial: nullable(object({ color, inches: int(1, 6) })),
    // Splicing can make one very long spool: a whole game's beads, at 12 inches each.
    tray: list(object({ color, length: int(SHORTEST, 999) }), 0, TRAY_SIZE),
    beads: list(oneOf(['wild', 'any', ...COLORS]), 0, MAX_BEADS),
    pattern: list(color, 4, 6),
    chain: int(0, 99),
    cut: int(0, 60),
  };
}

export function deal(given: Deal<MackerelState, MackerelFields>): MackerelFields {
  const { difficulty, setup, random } = given;
  const closed = isClosed(given);
  demand(!closed || setup.tray, 'setup.tray', 'be given in a closed game');
  demand(!closed || setup.pattern, 'setup.pattern', 'be given in a closed game');
  const overtime = inOvertime({ difficulty, cut: setup.cut ?? 0 });
  const dealt = times(overtime || closed ? 0 : TRAY_SIZE, () => dealSpool(given, random));
  const fields: MackerelFields = {
    width: 4,
    rows: [],
    partial: null,
    tray: dealt,
    beads: [],
    pattern: dealPattern(given, random),
    chain: 0,
    cut: 0,
    ...setup,
    // A setup may give only the first spools of the tray. The rest are those that the seed deals.
    ...(setup.tray?.length && { tray: [...setup.tray, ...dealt.slice(setup.tray.length)] }),
  };
  const { width, rows, partial, tray, beads } = fields;
  oneOf(levelOf(given).widths)(width, 'setup.width');
  demand(!partial || partial.inches < width, 'setup.partial', 'be shorter than the width');
  demand(!partial || rows.length < LOOM_ROWS, 'setup.partial', 'be null on a full loom');
  demand(
    overtime ? !tray.length : tray.length || (closed && rows.length),
    'setup.tray',
    `hold 1 to ${TRAY_SIZE} spools, or none in overtime`,
  );
  demand(!overtime || !beads.length, 'setup.beads', 'be empty in overtime');
  demand(!overtime || rows.length, 'setup.rows', 'hold a row in overtime');
  return fields;
}
