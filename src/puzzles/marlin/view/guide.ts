/** What to press next, on a first screen and on the way to a hint's move. */
import { sum } from '../../../core/index.js';
import { box, type Stage, type Twin } from '../../../kit/index.js';
import { routeTo } from '../bot/placements.js';
import { extentOf } from '../rules/piece.js';
import type { MarlinMove, MarlinState, Steer } from '../rules/state.js';
import { aimHint, isCloth } from './aim.js';
import { type Layout, LEAST_TARGET } from './layout.js';
import type { Steering } from './steering.js';
import { cellId, type Toolbox } from './toolbox.js';

type MarlinStage = Stage<MarlinState, MarlinMove>;

/** The slides and turns that are still needed to bring the piece over the place that a hint shows. */
function hintedRoute({ state: { board, piece }, hint }: MarlinStage): readonly Steer[] {
  const place = hint && aimHint(hint)?.changes.filter(isCloth);
  return (piece && place && routeTo(board, piece, place)) ?? [];
}

/** A finger or a mouse makes a hint's next slides with one press on the ruler. Keys make them one at a time. */
const usesRuler = ({ device }: MarlinStage, [move]: readonly Steer[]): boolean =>
  move?.type === 'slide' && device !== 'keys';

/** The stretch of the ruler to press, while a hint asks for that. */
export function rulerMark(stage: MarlinStage, { ruler, cell }: Layout, steering: Steering): Twin<MarlinMove>[] {
  const { piece } = stage.state;
  const route = hintedRoute(stage);
  if (!piece || !usesRuler(stage, route)) return [];
  const firstTurn = route.findIndex(({ type }) => type === 'turn');
  const by = sum((firstTurn < 0 ? route : route.slice(0, firstTurn)).map((slide) => slide.by));
  const { left, width } = extentOf(piece);
  return [
    {
      id: 'ruler',
      box: box(ruler.x + (left + by) * cell, ruler.y, width * cell, Math.max(ruler.h, LEAST_TARGET)),
      label: stage.t(by > 0 ? 'right' : 'left'),
      press: () => steering.send(left + by + width / 2),
    },
  ];
}

/** The id of a twin or a button. `held` is the tool in hand. */
export function nextPress(stage: MarlinStage, held: Toolbox['held']): string | undefined {
  const { state, hint, device } = stage;
  const last = hint?.moves.at(-1);
  if (last?.type === 'recycle') return 'recycle';
  if (last?.type === 'tool') {
    if (held?.slot !== last.slot || held.color !== last.color) return `slot-${last.slot}`;
    const cell = String(held.from) === String(last.at) ? last.to : last.at;
    return cell ? cellId(cell) : 'use';
  }
  if (state.mode === 'tool' && !held) return 'back';
  // Only a hint that drops a piece leads away from a tool in hand.
  if (state.mode === 'tool') return hint ? 'mode' : undefined;
  if (!state.piece) return state.next ? 'enter' : 'finish';
  const route = hintedRoute(stage);
  const [move] = route;
  if (!move) return 'drop';
  if (usesRuler(stage, route)) return 'ruler';
  if (move.type === 'turn') return move.by > 0 || device !== 'keys' ? 'turn' : 'turn-back';
  return move.by > 0 ? 'right' : 'left';
}
