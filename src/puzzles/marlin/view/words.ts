/** Marlin's positions and moves, in words. */
import { type Hint, range, isClosed } from '../../../core/index.js';
import { chainName, type Translate, Words } from '../../../kit/index.js';
import { scorecard, sizesIn } from '../rules/card.js';
import { codeOf, COLOR_BITS, colorsIn, indexOf, NEIGHBORS, toGrid } from '../rules/cloth.js';
import { FORCED_COST, WIDTH } from '../rules/levels.js';
import { covers, extentOf } from '../rules/piece.js';
import { previewRecycle } from '../rules/preview.js';
import type { Cleared, Cloth, Color, Piece, Size, Tool } from '../rules/state.js';
import type { MarlinEvent, MarlinMove, MarlinState } from '../rules/state.js';
import { dyeColor } from '../rules/tools.js';
import { type Aim, aimDrop, aimHint, type HeldTool, isCloth } from './aim.js';
import type { Key } from './messages.js';
import { paysOf, sizeName } from './order-cards.js';

export function orderLine(t: Translate, size: Size, made: number, ordered: number): string {
  const orderedKey = made > ordered ? 'line-over' : 'line';
  const key = ordered ? orderedKey : 'line-unordered';
  return t(key, { size: sizeName(size), count: made > ordered ? made - ordered : made, total: ordered });
}

const kindOf = (tool: Tool): Exclude<Tool, `dye:${Color}`> | 'dye' =>
  dyeColor(tool) ? 'dye' : (tool as Exclude<Tool, `dye:${Color}`>);

/** The next piece, and in a closed game all those after it. */
export const piecesToCome = ({ next, queue = [] }: MarlinState): Piece[] => (next ? [next, ...queue] : []);

export class MarlinWords extends Words<MarlinState, Key> {
  cloth(cloth: Cloth | null): string {
    if (!cloth) return this.t('empty');
    const [first, second] = colorsIn(cloth).map((hue) => this.stage.hueName(hue));
    return second ? this.t('dual', { first, second }) : (first ?? this.t('rainbow'));
  }

  tool(tool: Tool): string {
    return this.t(`tool-${kindOf(tool)}`, { color: this.cloth(dyeColor(tool) ?? null) });
  }

  toolPrompt(held: HeldTool | undefined): string {
    const tool = held && this.state.tools[held.slot];
    if (!tool) return this.t('prompt-no-tools');
    const color = this.cloth(held.color ?? dyeColor(tool) ?? null);
    return this.t(held.from ? 'prompt-threaded' : `prompt-${kindOf(tool)}`, { color });
  }

  square(x: number, y: number): string {
    const what = covers(this.state.piece, x, y) ? this.t('the-piece') : this.cloth(this.state.board[y][x]);
    return this.named(this.t('place', { column: x + 1, row: y + 1 }), what);
  }

  column(x: number): string {
    const cloths = this.state.board.map((row) => row[x]);
    const stack = cloths.slice(0, Math.max(1, cloths.findLastIndex(Boolean) + 1));
    return this.t('column-is', { column: x + 1, cloths: this.list(...stack.map((cloth) => this.cloth(cloth))) });
  }

  /** Row by row from the bottom, which tells the shape and the place at once. */
  squares(squares: Piece): string {
    const runs = new Map<string, Piece>();
    for (const square of [...squares].sort((a, b) => a.y - b.y || a.x - b.x)) {
      const key = square.y + square.color;
      runs.set(key, [...(runs.get(key) ?? []), square]);
    }
    const say = (run: Piece): string =>
      this.t('run', {
        count: run.length,
        color: this.cloth(run[0].color),
        row: run[0].y + 1,
        columns: this.list(...run.map(({ x }) => String(x + 1))),
      });
    return [...runs.values()].map(say).join('; ');
  }

  shape(piece: Piece): string {
    const { width, height } = extentOf(piece);
    const color = this.list(...new Set(piece.map((square) => this.cloth(square.color))));
    return this.t('shape', { count: piece.length, color, width, height });
  }

  piece(): string {
    const { piece } = this.state;
    return piece ? this.t('piece-is', { shape: this.shape(piece), squares: this.squares(piece) }) : this.t('no-piece');
  }

  next(): string {
    const lines = piecesToCome(this.state).map((piece, index) =>
      this.t(index ? 'then-is' : 'next-is', { shape: this.shape(piece) }),
    );
    return this.sentences(...lines) || this.t('no-next');
  }

  landing(): string {
    const { piece } = this.state;
    if (!piece) return this.t('no-piece');
    const aim = aimDrop(this.state, piece);
    return this.sentences(this.t('lands', { squares: this.squares(aim.changes.filter(isCloth)) }), this.outcome(aim));
  }

  order(): string {
    const { quota, made } = this.state;
    const line = (size: Size): string =>
      this.list(
        orderLine(this.stage.t, size, made[size] ?? 0, quota[size] ?? 0),
        this.t('pays', { signed: paysOf(this.state, size) }),
      );
    return this.t('order-is', { lines: sizesIn(quota).map(line).join('; ') });
  }

  supply(): string {
    const counts = Object.entries(this.state.supply).map(([color, count]) => `${this.cloth(color as Color)} ${count}`);
    return this.t('supply-is', { counts: this.list(...counts) });
  }

  recyclesLeft(): string {
    const { recycles } = this.state;
    return recycles === null ? this.t('recycles-unlimited') : this.t('recycles-left', { count: recycles });
  }

  recycle(): string {
    const recycle = previewRecycle(this.state);
    if (typeof recycle === 'string') return this.t(recycle);
    return this.t(recycle.cost ? 'would-recycle' : 'would-recycle-free', { signed: -recycle.cost });
  }

  /** What the leftovers would cost, and whether a recycle could still turn them into rectangles. */
  finish(): string {
    if (isClosed(this.state)) return this.t('ask-finish');
    const { leftovers, leftoverCost } = scorecard(this.state);
    const recycle = previewRecycle(this.state);
    return this.sentences(
      this.t('would-finish', { count: leftovers, signed: -leftoverCost }),
      typeof recycle !== 'string' &&
        this.t(recycle.cost ? 'could-recycle' : 'could-recycle-free', { signed: -recycle.cost }),
    );
  }

  overflow(): string {
    return this.t('would-overflow', { signed: -FORCED_COST });
  }

  /** The few words that stand on the mat over an aim. A rectangle that scores nothing yet shows its place in the order. */
  badge({ cleared, points, books, overflows }: Aim): string | undefined {
    if (overflows) return this.t('badge-overflow', { signed: -FORCED_COST });
    const [first] = cleared;
    if (!first) return undefined;
    const counted = this.t('made-of', { count: books.made[first.size] ?? 0, total: this.state.quota[first.size] ?? 0 });
    const sizes = cleared.map(({ size }) => sizeName(size)).join(' ');
    return `${sizes} · ${points || !this.state.quota[first.size] ? this.t('signed', { signed: points }) : counted}`;
  }

  #rectangle({ size, superblock }: Cleared): string {
    return superblock ? this.t('superblock', { size: sizeName(size) }) : sizeName(size);
  }

  /** What would clear and score, or nothing. */
  outcome({ cleared, points, overflows }: Aim): string {
    if (!cleared.length) return overflows ? this.overflow() : '';
    const { quota, made } = this.state;
    const wanted = cleared.some(({ size }) => (made[size] ?? 0) < (quota[size] ?? 0));
    const sizes = this.list(...cleared.map((each) => this.#rectangle(each)));
    const chain = chainName(this.stage, cleared[cleared.length - 1].combo + 1);
    const forOrder = points ? 'would-fill' : 'would-count';
    return this.sentences(
      chain && this.t('would-chain', { chain }),
      this.t(wanted ? forOrder : 'would-clear', { sizes, signed: points }),
      overflows && this.overflow(),
    );
  }

  /** What a tool would do, and what would follow. */
  effect(aim: Aim): string {
    const { use, changes } = aim;
    const tool = use && this.state.tools[use.slot];
    const kind = tool && kindOf(tool);
    const params = { count: changes.length, color: this.cloth(changes[0]?.color ?? null) };
    return this.sentences(kind && this.t(`would-${kind === 'rainbow-dye' ? 'dye' : kind}`, params), this.outcome(aim));
  }

  /** The keys' player may not see the outline, so they are told the place. */
  hint(hint: Hint<MarlinState, MarlinMove>): string {
    const aim = aimHint(hint);
    if (!aim && hint.moves[0].type === 'recycle') return this.recycle();
    if (!aim) return this.state.next ? this.t('prompt-waiting') : this.finish();
    const tool = aim.use && hint.from.tools[aim.use.slot];
    if (tool) return `${this.tool(tool)}. ${this.effect(aim)}`;
    const place = aim.changes.filter(isCloth);
    const grid = toGrid(hint.from.board);
    const joins = place.some(({ x, y, color }) =>
      NEIGHBORS[indexOf(x, y)].some((i) => grid[i] & codeOf(color) & COLOR_BITS),
    );
    return this.sentences(this.t('why-outline'), this.outcome(aim) || this.t(joins ? 'why-join' : 'why-apart'));
  }

  /** Where a hint's piece would land. */
  hintedLanding(hint: Hint<MarlinState, MarlinMove>): string {
    const aim = aimHint(hint);
    return aim && !aim.use ? this.t('lands', { squares: this.squares(aim.changes.filter(isCloth)) }) : '';
  }

  event(event: MarlinEvent): string | undefined {
    if (event.type === 'rested') return this.t('did-rest');
    if (event.type === 'fell') return this.t('did-fall', { count: event.squares.length });
    if (event.type === 'vanished') return this.t('did-vanish');
    if (event.type === 'cleared') {
      const cleared = this.t('did-clear', { size: this.#rectangle(event), color: this.cloth(event.color) });
      return this.sentences(cleared, event.combo > 0 && `${chainName(this.stage, event.combo + 1)}!`);
    }
    if (event.type === 'earned') return this.t('did-earn', { tool: this.tool(event.tool) });
    if (event.type === 'used') return this.t('did-use', { tool: this.tool(event.tool) });
    if (event.type === 'recycled') return this.t(event.by === 'forced' ? 'did-booch' : 'did-recycle');
    if (event.type === 'entered') return this.t('did-enter', { shape: this.shape(event.squares) });
  }

  position(): string {
    const tools = this.list(...this.state.tools.map((tool) => (tool ? this.tool(tool) : this.t('empty'))));
    return this.sentences(
      this.piece(),
      this.state.piece && this.landing(),
      this.next(),
      this.order(),
      ...range(WIDTH).map((x) => this.column(x)),
      !isClosed(this.state) && this.supply(),
      `${this.named(this.t('tools'), tools)}.`,
      !isClosed(this.state) && `${this.named(this.t('recycle'), this.recyclesLeft())}.`,
    );
  }
}
