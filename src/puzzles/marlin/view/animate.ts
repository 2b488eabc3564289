/** The motion and sound of Marlin's moves. A settling is told again from its events, one frame after another. */
import { burst, callChain, callOut, centerOf, inset, reward, type Stage, type Tween } from '../../../kit/index.js';
import { squaresOn } from '../rules/cloth.js';
import { extentOf } from '../rules/piece.js';
import type { Cleared, Fall, MarlinEvent, MarlinState, Rectangle, Size, Square } from '../rules/state.js';
import { progressOf } from '../rules/card.js';
import { isCloth } from './aim.js';
import { CHALK } from './art.js';
import { cellBox, type Layout } from './layout.js';

/** What is on the table for a moment: the squares that keep still, and those that move. */
export interface Frame {
  readonly tween: Tween;
  readonly still: readonly Square[];
  readonly falling?: readonly Fall[];
  readonly cleared?: readonly Cleared[];
  /** Squares on their way back to the supply, or out of the game. */
  readonly leaving?: readonly Square[];
  readonly arriving?: readonly Square[];
}

export interface Moving {
  readonly frames?: readonly Frame[];
  readonly entered?: Tween;
  readonly descended?: Tween;
  /** Rectangles on their way to the order, which counts each only when it has arrived. */
  readonly flying?: readonly { readonly size: Size; readonly tween: Tween }[];
  /** By slot. */
  readonly earned?: readonly Tween[];
}

const CLEARING_MS = 650;

type Place = Pick<Square, 'x' | 'y'>;

const outside = (squares: readonly Square[], gone: readonly Place[]): Square[] =>
  squares.filter(({ x, y }) => !gone.some((other) => other.x === x && other.y === y));

const holds = ({ x, y, width, height }: Rectangle, square: Place): boolean =>
  square.x >= x && square.x < x + width && square.y >= y && square.y < y + height;

export function animate(
  stage: Stage<MarlinState>,
  layout: Layout,
  events: readonly MarlinEvent[],
  before: MarlinState,
  was: Moving,
): Moving {
  const { motion, state } = stage;
  const rests = events.filter(({ type }) => type === 'rested').length;
  // A wait in which many pieces fell is a jump in time, with no one motion to show.
  if (rests > 1) return {};
  if (!events.length) return { ...was, descended: undefined };
  const { left, bottom, width, height } = extentOf(state.piece ?? [{ x: 0, y: 0, color: 'red' }]);
  const area = inset(layout.mat, -4);
  if (!rests && events[0].type === 'descended')
    return {
      ...was,
      descended: motion.start({ ms: 90, area: inset(cellBox(layout, left, bottom, width, height + 1), -2) }),
    };

  const frames: Frame[] = [];
  const earned: Tween[] = [];
  const flying: { size: Size; tween: Tween }[] = [];
  let squares = squaresOn(before.board);
  let entered: Tween | undefined;
  let start = 0;
  let end = 0;
  let spot = centerOf(layout.bed);
  let points = 0;
  const show = (
    ms: number,
    gone: readonly Place[],
    parts: Omit<Frame, 'tween' | 'still'>,
    added: readonly Square[] = [],
  ): void => {
    const still = outside(squares, gone);
    frames.push({ ...parts, still, tween: motion.start({ ms, delay: end, area: parts.cleared ? undefined : area }) });
    squares = [...still, ...added];
    start = end;
    end += ms;
  };
  const fall = (falling: readonly Fall[], ms: number): void => {
    show(
      ms,
      falling,
      { falling },
      falling.map((square) => ({ ...square, y: square.y - square.rows })),
    );
    stage.sound('pat', 0, end);
  };

  events.forEach((event, index) => {
    if (event.type === 'rested') {
      const { rows } = event;
      const landed = extentOf(event.squares);
      fall(
        event.squares.map((square) => ({ ...square, y: square.y + rows, rows })),
        rows ? 100 : 1,
      );
      if (rows)
        burst(
          stage,
          centerOf(cellBox(layout, landed.left, landed.bottom, landed.width, 0)),
          `${CHALK}88`,
          layout.cell,
          end,
        );
    } else if (event.type === 'fell') fall(event.squares, 200);
    else if (event.type === 'vanished') show(200, event.squares, { leaving: event.squares });
    else if (event.type === 'used' && event.changes.length) {
      const arriving = event.changes.filter(isCloth);
      show(240, event.changes, { arriving, leaving: outside(squares, outside(squares, event.changes)) }, arriving);
      stage.sound(event.tool === 'scissors' ? 'shears' : 'rustle');
    } else if (event.type === 'recycled') {
      show(400, squares, { leaving: squares });
      spot = centerOf(layout.bed);
      stage.sound(event.by === 'forced' ? 'bad' : 'rustle', 0, start);
      if (event.by === 'forced') callOut(stage, stage.t('booched'), start);
    } else if (event.type === 'cleared') {
      const cleared = events.filter((each): each is Cleared => each.type === 'cleared' && each.round === event.round);
      const gone = squares.filter((square) => cleared.some((rectangle) => holds(rectangle, square)));
      if (event === cleared[0]) show(CLEARING_MS, gone, { cleared });
      flying.push({ size: event.size, tween: frames[frames.length - 1].tween });
      spot = centerOf(cellBox(layout, event.x, event.y, event.width, event.height));
      stage.sound('shears', 0, start);
      stage.sound(event.superblock ? 'great' : 'good', event.combo, start + 200);
      if (event.superblock) callOut(stage, stage.t('reason-superblock'), start + 200);
      if (event === cleared.at(-1)) callChain(stage, event.combo + 1, start + 200);
    } else if (event.type === 'score' && event.reason !== 'leftovers') {
      points += event.points;
      const after = events[index + 1];
      if (after?.type === 'score' && after.points > 0) return;
      reward(stage, points, spot, start + 250, 8);
      points = 0;
    } else if (event.type === 'earned')
      earned[event.slot] = motion.start({ ms: 320, delay: end, area: inset(layout.slots[event.slot], -10) });
    else if (event.type === 'entered') entered = motion.start({ ms: 140, area });
  });

  const lacks = ({ ordered, filled } = progressOf(state)): boolean => filled < ordered;
  if (lacks(progressOf(before)) && !lacks()) {
    callOut(stage, stage.t('order-filled'), end);
    stage.sound('great', 5, end);
  }
  return { frames, entered, earned, flying };
}
