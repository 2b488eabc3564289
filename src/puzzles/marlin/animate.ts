/** The motion and sound of Marlin's moves. A settling is told again from its events, one stage after another. */
import { squaresOn } from '../../core/marlin/cloth.js';
import { extentOf } from '../../core/marlin/piece.js';
import type { Cleared, Fall, MarlinEvent, MarlinState, Rectangle, Square } from '../../core/marlin/state.js';
import { progressOf } from '../../core/marlin/card.js';
import { centerOf } from '../../kit/paint/box.js';
import { burst, callOut, chainName, floatPoints } from '../../kit/paint/effects.js';
import { GILT } from '../../kit/paint/inks.js';
import type { Tween } from '../../kit/paint/motion.js';
import type { Table } from '../../kit/view.js';
import { CHALK } from './art.js';
import { cellBox, type Layout } from './layout.js';

/** What is on the table for a moment: the squares that keep still, and those that move. */
export interface Stage {
  readonly tween: Tween;
  readonly still: readonly Square[];
  readonly falling?: readonly Fall[];
  readonly cleared?: readonly Cleared[];
  /** Squares on their way back to the supply, or out of the game. */
  readonly leaving?: readonly Square[];
  readonly arriving?: readonly Square[];
}

export interface Moving {
  readonly stages?: readonly Stage[];
  readonly entered?: Tween;
  readonly descended?: Tween;
  /** By slot. */
  readonly earned?: readonly Tween[];
}

type Place = Pick<Square, 'x' | 'y'>;

const outside = (squares: readonly Square[], gone: readonly Place[]): Square[] =>
  squares.filter(({ x, y }) => !gone.some((other) => other.x === x && other.y === y));

const holds = ({ x, y, width, height }: Rectangle, square: Place): boolean =>
  square.x >= x && square.x < x + width && square.y >= y && square.y < y + height;

export const isCloth = <T extends Place & { color: unknown }>(change: T): change is T & Square => !!change.color;

export function animate(
  table: Table<MarlinState>,
  layout: Layout,
  events: readonly MarlinEvent[],
  before: MarlinState,
  was: Moving,
): Moving {
  const { motion, state } = table;
  const rests = events.filter(({ type }) => type === 'rested').length;
  // A wait in which many pieces fell is a jump in time, with no one motion to show.
  if (rests > 1) return {};
  if (!events.length) return { ...was, descended: undefined };
  if (!rests && events[0].type === 'descended') return { ...was, descended: motion.start(90) };

  const stages: Stage[] = [];
  const earned: Tween[] = [];
  let squares = squaresOn(before.board);
  let entered: Tween | undefined;
  let [start, end] = [0, 0];
  let spot = centerOf(layout.bed);
  let points = 0;
  const stage = (
    ms: number,
    gone: readonly Place[],
    parts: Omit<Stage, 'tween' | 'still'>,
    added: readonly Square[] = [],
  ): void => {
    const still = outside(squares, gone);
    stages.push({ ...parts, still, tween: motion.start(ms, end) });
    squares = [...still, ...added];
    [start, end] = [end, end + ms];
  };
  const fall = (falling: readonly Fall[], ms: number): void => {
    stage(
      ms,
      falling,
      { falling },
      falling.map((square) => ({ ...square, y: square.y - square.rows })),
    );
    table.sound('place', 0, end);
  };

  events.forEach((event, index) => {
    if (event.type === 'rested') {
      const { rows } = event;
      const { left, bottom, width } = extentOf(event.squares);
      fall(
        event.squares.map((square) => ({ ...square, y: square.y + rows, rows })),
        rows ? 100 : 1,
      );
      if (rows) burst(table, centerOf(cellBox(layout, left, bottom, width, 0)), `${CHALK}88`, layout.cell, end);
    } else if (event.type === 'fell') fall(event.squares, 200);
    else if (event.type === 'vanished') stage(200, event.squares, { leaving: event.squares });
    else if (event.type === 'used' && event.changes.length) {
      const arriving = event.changes.filter(isCloth);
      stage(240, event.changes, { arriving, leaving: outside(squares, outside(squares, event.changes)) }, arriving);
      table.sound(event.tool === 'scissors' ? 'cut' : 'pick');
    } else if (event.type === 'recycled') {
      stage(400, squares, { leaving: squares });
      spot = centerOf(layout.bed);
      table.sound(event.by === 'forced' ? 'bad' : 'cut', 0, start);
      if (event.by === 'forced') callOut(table, table.t('booched'), start);
    } else if (event.type === 'cleared') {
      const cleared = events.filter((each): each is Cleared => each.type === 'cleared' && each.round === event.round);
      const gone = squares.filter((square) => cleared.some((rectangle) => holds(rectangle, square)));
      if (event === cleared[0]) stage(400, gone, { cleared });
      spot = centerOf(cellBox(layout, event.x, event.y, event.width, event.height));
      burst(table, spot, GILT, layout.cell * event.width, start + 100);
      table.sound(event.superblock ? 'great' : 'good', event.combo * 2, start);
      if (event.combo && event === cleared.at(-1))
        callOut(table, chainName(table, event.combo + 1), start, event.round % 2);
      else if (event.superblock) callOut(table, table.t('reason-superblock'), start, 2);
    } else if (event.type === 'score' && event.reason !== 'leftovers') {
      points += event.points;
      const after = events[index + 1];
      if (after?.type === 'score' && after.points > 0) return;
      floatPoints(table, points, spot, start + 100);
      points = 0;
    } else if (event.type === 'earned') earned[event.slot] = motion.start(320, start + 200);
    else if (event.type === 'entered') entered = motion.start(140);
  });

  const lacks = ({ ordered, filled } = progressOf(state)): boolean => filled < ordered;
  if (lacks(progressOf(before)) && !lacks()) {
    callOut(table, table.t('order-filled'), end, 3);
    table.sound('great', 5, end);
  }
  return { stages, entered, earned };
}
