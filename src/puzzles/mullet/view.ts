/** Mullet's view. Picking, turning and aiming are `HandView`'s. */
import type { Cell } from '../../core/grid.js';
import { normalize, squares } from '../../core/lattice.js';
import { type CutPreview, previewCut, refuseCut, worthOf } from '../../core/mullet/cut.js';
import { LENGTH, LEVELS, PIECE_SIZE, WIDTH } from '../../core/mullet/levels.js';
import { fits, placementsOfShape, woodLeft } from '../../core/mullet/plank.js';
import type { MulletEvent, MulletMove, MulletState } from '../../core/mullet/state.js';
import type { Brush } from '../../kit/paint/brush.js';
import type { Shape } from '../../kit/hand/hand.js';
import { HandView, type Laid } from '../../kit/hand/hand-view.js';
import { memoizeLast } from '../../kit/memoize.js';
import type { Gauge, Hint, Label } from '../../kit/view.js';
import { animate } from './animate.js';
import { draw, type Moving } from './draw.js';
import { arrange, type Layout } from './layout.js';
import type { Key } from './messages.js';
import { MulletWords } from './words.js';

export class MulletView extends HandView<MulletState, MulletMove, MulletEvent, Layout, Key> {
  readonly #words = new MulletWords(this.table);
  readonly #stuck = memoizeLast((state: MulletState) => state.tray.map((shape) => !fits(state, shape)));
  readonly #preview = memoizeLast(previewCut);
  #moving: Moving = {};

  protected arrange(width: number, height: number): Layout {
    const { difficulty, plank } = this.state;
    const present = [...plank.join('')].map((letter) => Number(letter) || 0);
    return arrange(width, height, Math.max(LEVELS[difficulty - 1].varnishes, ...present));
  }

  paint(brush: Brush): void {
    const { state, hand: held } = this;
    const hinted = this.hinted();
    const shown = held ?? hinted;
    const preview: CutPreview | undefined = shown && !this.fault(shown) ? this.#preview(state, shown.cells) : undefined;
    draw(brush, this.layout, { state, held, hinted, preview, stuck: this.#stuck(state), moving: this.#moving });
  }

  labels(): Label[] {
    const { run, options } = this.state;
    const { ladderTitle, rungs } = this.layout;
    const note = { text: this.t('shelf'), box: this.layout.shelf, size: 13, echo: true };
    const worths = rungs.map(({ varnish, worth: box }) => {
      const number = worthOf(options.scoring, run, varnish);
      return {
        text: this.t(number < 1e4 ? 'number' : 'compact', { number, compact: number }),
        box,
        size: Math.min(box.h * 0.85, 16),
        echo: true,
      };
    });
    return [
      { text: this.t('worth'), box: ladderTitle, size: 13, echo: true },
      ...worths,
      ...(this.state.pieces.length ? [] : [note]),
    ];
  }

  gauges(): Gauge[] {
    const { run, pieces, plank } = this.state;
    return [
      { label: this.t('run'), value: this.t('number', { number: run.length }) },
      {
        label: this.t('pieces'),
        value: this.t('number', { number: pieces.length }),
        fill: 1 - woodLeft(plank) / (WIDTH * LENGTH),
      },
    ];
  }

  prompt(): string {
    return this.t(!this.hand ? 'prompt-pick' : this.table.device === 'mouse' ? 'prompt-aim' : 'prompt-aim-button');
  }

  explain({ moves: [{ shape, cells }] }: Hint<MulletState, MulletMove>): string {
    return this.t('why-cut', { number: shape + 1, outcome: this.outcome({ slot: shape, cells }) });
  }

  describe(): string {
    const { run, options } = this.state;
    const worths = this.layout.rungs.map(({ varnish }) =>
      this.t('would-cut', { varnish: this.#words.varnish(varnish), signed: worthOf(options.scoring, run, varnish) }),
    );
    return `${this.#words.position()} ${this.#words.named(this.t('worth'), worths.join(', '))}.`;
  }

  react(_move: MulletMove, events: readonly MulletEvent[]): string {
    this.hand = undefined;
    this.#moving = animate(this.table, this.layout, events);
    return this.#words.sentences(...events.map((event) => this.#words.event(event)));
  }

  override reset(): void {
    super.reset();
    this.#moving = {};
  }

  override verdict(): string {
    return this.t(woodLeft(this.state.plank) < PIECE_SIZE ? 'ended-finished' : 'ended-no-room');
  }

  protected shapeIn(slot: number): Shape {
    const cells = this.state.tray[slot];
    return { cells, layout: placementsOfShape(cells) };
  }

  protected slotFault(slot: number): string | undefined {
    return this.#stuck(this.state)[slot] ? this.t('fits-nowhere') : undefined;
  }

  protected fault({ slot, cells }: Laid): string | undefined {
    const code = refuseCut(this.state, slot, cells);
    return code && this.t(code);
  }

  protected outcome({ cells }: Laid): string {
    return this.#words.outcome(this.#preview(this.state, cells));
  }

  protected commit({ slot, cells }: Laid): void {
    this.table.play({ type: 'cut', shape: slot, cells });
  }

  protected hinted(): Laid | undefined {
    const move = this.table.hint?.moves[0];
    return move && { slot: move.shape, cells: move.cells };
  }

  protected slotName(slot: number): string {
    return this.t('shape', { number: slot + 1, covers: this.covering(normalize(squares, this.state.tray[slot])) });
  }

  protected cellName(cell: Cell): string {
    return this.#words.square(cell);
  }

  protected names(): { slots: string; field: string; commit: string } {
    return { slots: this.t('shapes'), field: this.t('plank'), commit: this.t('cut') };
  }
}
