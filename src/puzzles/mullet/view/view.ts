/** Mullet's view. Picking, turning and aiming are `HandView`'s. */
import { clamp, goalLeft, type Hint, isClosed } from '../../../core/index.js';
import {
  type Brush,
  type Gauge,
  HandView,
  type Label,
  type Laid,
  memoizeLast,
  paintBadge,
  type Play,
  type Template,
} from '../../../kit/index.js';
import { refuseCut, worthOf } from '../rules/cut.js';
import { LENGTH, LEVELS, PIECE_SIZE, TRAY_SIZE, WIDTH, WINDOW } from '../rules/levels.js';
import { fits, placementsOfShape, woodLeft } from '../rules/plank.js';
import type { MulletEvent, MulletMove, MulletState } from '../rules/state.js';
import { animate } from './animate.js';
import { draw, type Moving, type Scene } from './draw.js';
import { arrange, type Layout } from './layout.js';
import type { Key } from './messages.js';
import { paintWorkshop } from './room.js';
import { MulletWords } from './words.js';

/** The rows of a closed game's bench, however short its plank is or becomes. */
const SHORT_BENCH = 6;

export class MulletView extends HandView<MulletState, MulletMove, MulletEvent, Layout, Key> {
  protected readonly words: MulletWords = new MulletWords(this.stage);
  readonly #stuck = memoizeLast((state: MulletState) => state.tray.map((shape) => !fits(state, shape)));
  #moving: Moving = {};

  protected arrange(width: number, height: number): Layout {
    const { difficulty, plank, tray, pieces } = this.state;
    const present = [...plank.join('')].map((letter) => Number(letter) || 0);
    const darkest = Math.max(LEVELS[difficulty - 1].varnishes, ...present);
    if (!isClosed(this.state))
      return arrange(width, height, { darkest, window: WINDOW, length: LENGTH, templates: TRAY_SIZE });
    // The board keeps the room of what has been used, so that it stays as the game began.
    const length = Math.max(
      SHORT_BENCH,
      plank.length,
      Math.ceil((woodLeft(plank) + pieces.length * PIECE_SIZE) / WIDTH),
    );
    const templates = clamp(tray.length + pieces.length, 1, TRAY_SIZE);
    return arrange(width, height, { darkest, window: Math.min(length, WINDOW), length, templates });
  }

  override moved(_move: MulletMove, events: readonly MulletEvent[]): string {
    if (!events.length) return '';
    this.putBack();
    this.#moving = animate(this.stage, this.layout, events);
    return this.words.sentences(...events.map((event) => this.words.event(event)));
  }

  override reset(): void {
    super.reset();
    this.#moving = {};
  }

  /** All that the board shows. */
  scene(): Scene {
    const { state } = this;
    const hand = this.handScene();
    const preview = hand.previewed && this.words.previewOf(state, hand.previewed.cells);
    return { ...hand, ...this.#moving, state, preview, stuck: this.#stuck(state) };
  }

  override paintStill(brush: Brush): void {
    paintWorkshop(brush, this.layout);
  }

  override stillKey(): string {
    const { darkest, window, length, slots } = this.layout;
    return String([darkest, window, length, slots.length]);
  }

  paint(brush: Brush): void {
    const scene = this.scene();
    const { previewed, preview } = scene;
    draw(brush, this.layout, scene);
    if (!previewed || !preview) return;
    const spoiled = preview.waste || !preview.varnish || preview.ending === 'no-room';
    paintBadge(
      brush,
      this.layout,
      previewed.cells,
      this.words.sum(preview),
      spoiled ? brush.theme.loss : brush.theme.gain,
    );
  }

  override labels(): Label[] {
    const { options, run } = this.state;
    return this.layout.jars.map(({ varnish, worth: box }) => {
      const worth = worthOf(options.scoring, run, varnish);
      const text = worth < 1e4 ? this.t('signed', { signed: worth }) : this.t('compact', { compact: worth });
      return { text, box, size: Math.min(box.h * 0.8, 24), echo: true };
    });
  }

  override gauges(): Gauge[] {
    const { run, pieces, plank } = this.state;
    const streak = { label: this.t('run'), value: this.t('number', { number: run.length }) };
    if (isClosed(this.state)) return [streak];
    const fill = 1 - woodLeft(plank) / (WIDTH * LENGTH);
    return [streak, { label: this.t('pieces'), value: this.t('number', { number: pieces.length }), fill }];
  }

  override prompt(): string {
    if (this.held) return this.handPrompt();
    return this.t(isClosed(this.state) ? 'prompt-closed' : 'prompt-pick');
  }

  override explain({ moves: [{ shape, cells }] }: Hint<MulletState, MulletMove>): string {
    return this.t('why-cut', { number: shape + 1, outcome: this.words.outcome({ slot: shape, cells }) });
  }

  override describe(): string {
    const { words } = this;
    const { run, options } = this.state;
    const worths = this.layout.jars.map(({ varnish }) =>
      this.t('would-cut', { varnish: words.varnish(varnish), signed: worthOf(options.scoring, run, varnish) }),
    );
    return `${words.position()} ${words.named(this.t('worth'), words.list(...worths))}.`;
  }

  protected slotCount(): number {
    return this.state.tray.length;
  }

  protected templateIn(slot: number): Template {
    const cells = this.state.tray[slot];
    return { cells, placements: placementsOfShape(cells) };
  }

  protected slotFault(slot: number): string | undefined {
    return this.#stuck(this.state)[slot] ? this.t('fits-nowhere') : undefined;
  }

  protected fault({ slot, cells }: Laid): string | undefined {
    const code = refuseCut(this.state, slot, cells);
    return code && this.t(code);
  }

  protected use({ slot, cells }: Laid): Play<MulletMove> {
    const moves = [{ type: 'cut', shape: slot, cells }] as const;
    const { ending, points } = this.words.previewOf(this.state, cells);
    // Nothing is lost by a cut that reaches a goal's target, or that is its last move in any case.
    const left = goalLeft(this.state);
    const last = left.moves === 1 || this.state.tray.length === 1;
    if (!ending || last || points >= (left.score ?? Infinity)) return { moves };
    return { moves, ask: { text: this.t(`ask-${ending}`, { signed: points }), yes: this.t('cut-and-end') } };
  }

  protected hinted(): Laid | undefined {
    const move = this.stage.hint?.moves[0];
    return move && { slot: move.shape, cells: move.cells };
  }

  protected material(): unknown {
    return this.state.plank;
  }
}
