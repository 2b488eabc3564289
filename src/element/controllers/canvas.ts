/**
 * Keeps the board's two canvases sharp: a still one with the room, and over it one for all that changes. It paints only
 * when something has changed, and holds no bitmap while the board is off screen.
 */
import { Brush } from '../../kit/paint/brush.js';
import { paintLabel } from '../../kit/paint/labels.js';
import type { Motion } from '../../kit/paint/motion.js';
import type { Theme } from '../../kit/paint/theme.js';
import type { View } from '../../kit/view.js';
import { findIn, type Host, Listening, windowOf } from './host.js';
import { readTheme } from './theme-probes.js';

/** Mobile browsers give up on much larger canvases. */
const MAX_PIXELS = 12e6;

/** A frame of fewer ems than this, as on a phone with large text, has no room for its words side by side. */
const CRAMPED = 17;

export interface CanvasNeeds {
  readonly view: Pick<View, 'paintStill' | 'stillKey' | 'paint' | 'labels'>;
  readonly motion: Motion;
  onScreen(): boolean;
  /** The board has been laid out by the browser, and has this size. */
  measured(width: number, height: number): void;
  /** A frame has been painted. */
  painted(): void;
}

interface Layers {
  readonly moving: Brush;
  readonly still: Brush;
  stillKey?: string;
}

/** `low` is as on a phone on its side, and `wide` as on a desk. The sizes are in ems. */
function shapeOf(width: number, height: number): string {
  if (width >= 34 && height < 32) return 'low';
  return width >= 44 ? 'wide' : 'narrow';
}

export class BoardCanvas extends Listening {
  readonly #needs: CanvasNeeds;
  #layers?: Layers;
  #theme?: Theme;
  #resizes?: ResizeObserver;
  #frame = 0;
  #measured = false;
  /** Something other than time has changed since the last paint. */
  #stale = true;

  constructor(host: Host, needs: CanvasNeeds) {
    super(host);
    this.#needs = needs;
  }

  /** Until the board has been measured nothing on or round it is shown, since it would have to move: a layout shift. */
  get measured(): boolean {
    return this.#measured;
  }

  /** The theme as it was last painted. */
  get theme(): Theme | undefined {
    return this.#theme;
  }

  hostConnected(): void {
    this.onInside('transitionend', (_event, target) => target.closest('.probes') && this.refresh());
    this.onInside('contextrestored', () => this.#release() ?? this.invalidate(), { capture: true });
    this.onDisconnect(() => {
      this.#resizes?.disconnect();
      this.#resizes = undefined;
      this.#release();
    });
  }

  hostUpdated(): void {
    if (this.#resizes || !this.host.isConnected) return;
    const frame = findIn(this.host, '.frame');
    const board = findIn(this.host, '.board');
    if (!frame || !board) return;
    // Painting here, and not a frame later, leaves no frame with a stretched or empty board.
    this.#resizes = new (windowOf(this.host).ResizeObserver)(() => {
      this.measure();
      this.paint();
    });
    for (const element of [frame, board]) this.#resizes.observe(element);
  }

  /** Lays the board out for its present size. */
  measure(): void {
    const frame = findIn(this.host, '.frame');
    const board = findIn(this.host, '.board');
    const { motion } = this.#needs;
    if (!this.#measured) this.host.requestUpdate();
    this.#measured = true;
    if (!frame?.clientWidth || !board) return;
    // A container query on the height would do this, but in Chromium that makes the whole page print blank.
    const em = parseFloat(getComputedStyle(frame).fontSize);
    const shape = shapeOf(frame.clientWidth / em, frame.clientHeight / em);
    if (frame.dataset.shape !== shape) frame.dataset.shape = shape;
    frame.toggleAttribute('data-cramped', frame.clientWidth / em < CRAMPED);
    const { clientWidth: width, clientHeight: height } = board;
    if (width && height && (width !== motion.width || height !== motion.height)) this.#layers = undefined;
    if (width && height) this.#needs.measured(width, height);
  }

  /** Reads the theme again, and paints again if it has changed. */
  refresh(): void {
    const before = this.#theme;
    if (!before || JSON.stringify(this.#readTheme()) === JSON.stringify(before)) return;
    this.#layers = undefined;
    this.paint();
    this.host.requestUpdate();
  }

  /** Another position is on show, which may have the same `stillKey` and yet another room. */
  repaintRoom(): void {
    if (this.#layers) this.#layers.stillKey = undefined;
  }

  /** Forgets all that was painted, for another game or another language. */
  startAfresh(): void {
    this.#layers = undefined;
    this.invalidate();
  }

  invalidate(): void {
    this.#stale = true;
    if (this.#needs.onScreen()) this.#schedule();
    else this.#release();
  }

  /** Paints again if a transform, a zoom or another screen has changed the size of a pixel. */
  rescale(): void {
    if (!this.#layers || this.#ratio() === this.#layers.moving.ratio) return;
    this.#layers = undefined;
    this.invalidate();
  }

  /** Paints the whole board for paper. Chromium prints what was cleared as white, so the room goes on the top layer too. */
  print(): void {
    this.#stale = true;
    this.paint(true);
  }

  paint(withRoom: boolean = false): void {
    const { motion, view, onScreen, painted } = this.#needs;
    const layers = onScreen() && motion.width ? (this.#layers ??= this.#makeLayers()) : undefined;
    if (!layers) return this.#release();
    this.#cancelFrame();

    const { moving, still } = layers;
    const unfinished = motion.unfinished;
    // If only time has passed, then only the parts of the board that something moves in are painted again.
    const part = this.#stale ? undefined : motion.changing;
    const running = motion.advance();
    this.#stale = false;
    const stillKey = view.stillKey?.() ?? '';
    if (stillKey !== layers.stillKey) {
      still.rect({ x: 0, y: 0, w: motion.width + 1, h: motion.height + 1 }).fill(still.theme.board);
      still.layer(1, () => view.paintStill(still));
      layers.stillKey = stillKey;
    }
    if (part?.w !== 0) {
      moving.layer(1, () => {
        if (part) moving.clip(part);
        moving.g.clearRect(0, 0, motion.width + 1, motion.height + 1);
        if (withRoom) moving.g.drawImage(still.g.canvas, 0, 0, motion.width, motion.height);
        moving.layer(1, () => view.paint(moving));
        for (const label of view.labels()) paintLabel(moving, label);
        motion.paint(moving);
      });
    }
    painted();
    // The words and buttons round the board may depend on what is still moving.
    if (motion.unfinished < unfinished) this.host.requestUpdate();
    if (running) this.#schedule();
  }

  #makeLayers(): Layers | undefined {
    const { width, height } = this.#needs.motion;
    const theme = (this.#theme = this.#readTheme());
    const ratio = this.#ratio();
    const [moving, still] = this.#canvases().map((canvas) => {
      Object.assign(canvas, { width: Math.round(width * ratio), height: Math.round(height * ratio) });
      const g = canvas.getContext('2d');
      g?.scale(ratio, ratio);
      return g && theme && new Brush(g, theme, ratio);
    });
    this.#stale = true;
    return moving && still ? { moving, still } : undefined;
  }

  #readTheme(): Theme | undefined {
    const probes = findIn(this.host, '.probes');
    return probes ? readTheme(probes) : undefined;
  }

  #canvases(): HTMLCanvasElement[] {
    return [...(this.host.shadowRoot?.querySelectorAll<HTMLCanvasElement>('.board canvas') ?? [])];
  }

  /** Device pixels to one of the layout's. */
  #ratio(): number {
    const { width, height } = this.#needs.motion;
    const shown = findIn(this.host, '.board')?.getBoundingClientRect().width ?? width;
    // A board that is shown smaller is painted at its own size, as it is often about to grow. A fraction is no transform.
    const scale = shown < width + 1 ? 1 : shown / width;
    return Math.min(scale * windowOf(this.host).devicePixelRatio, Math.sqrt(MAX_PIXELS / (width * height)));
  }

  #schedule(): void {
    this.#frame ||= windowOf(this.host).requestAnimationFrame(() => this.paint());
  }

  #cancelFrame(): void {
    windowOf(this.host).cancelAnimationFrame(this.#frame);
    this.#frame = 0;
  }

  /** The theme is read afresh with the next layers, so a change that was made while the board was hidden is not missed. */
  #release(): undefined {
    this.#cancelFrame();
    this.#layers = undefined;
    this.#needs.motion.skip();
    this.#needs.painted();
    for (const canvas of this.#canvases()) if (canvas.width) canvas.width = canvas.height = 0;
  }
}
