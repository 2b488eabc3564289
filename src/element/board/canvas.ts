/** Keeps the canvas sharp, paints it only when something has changed, and holds no bitmap while it is out of sight. */
import type { Workshop } from '../workshop.js';
import { Brush } from './brush.js';
import { readTheme, type Theme } from './theme.js';

/** Mobile browsers give up on much larger canvases. */
const MAX_PIXELS = 12e6;

export class BoardCanvas {
  /** Until the board has been measured nothing on or round it is shown, since it would have to move: a layout shift. */
  measured = false;
  readonly #shop: Workshop;
  #element: HTMLCanvasElement | null = null;
  #brush?: Brush;
  #theme?: Theme;
  #frame = 0;
  #rewatch = 0;
  #wasBusy = false;
  /** Something other than time has changed since the last paint. */
  #stale = true;
  #resizes?: ResizeObserver;

  constructor(shop: Workshop) {
    this.#shop = shop;
  }

  get theme(): Theme | undefined {
    const probes = this.#shop.find('.probes');
    return (this.#theme ??= probes ? readTheme(probes) : undefined);
  }

  get #canvas(): HTMLCanvasElement | null {
    return (this.#element ??= this.#shop.find<HTMLCanvasElement>('.board canvas'));
  }

  /** Call after each render. It does nothing once it is watching. */
  watch(): void {
    const canvas = this.#canvas;
    if (this.#resizes || !canvas) return;
    // Painting here, and not a frame later, leaves no frame with a stretched or empty board.
    this.#resizes = new ResizeObserver((_entries, observer) => {
      this.#shop.surroundings.look();
      if (this.measure()) {
        // A new layout may bring other controls, and so resize the board again. Watched within this frame, that would be
        // reported to the page as a loop.
        observer.disconnect();
        this.#rewatch = requestAnimationFrame(() => observer.observe(canvas));
        // That render and its own measure still come before this frame is shown, and then one paint is enough.
        void this.#shop.host.updateComplete.then(() => this.#paint());
      } else if (!this.#brush || this.#ratio(canvas) !== this.#brush.ratio) this.#paint();
    });
    this.#resizes.observe(canvas);
  }

  stop(): void {
    this.#resizes?.disconnect();
    cancelAnimationFrame(this.#rewatch);
    this.#resizes = this.#theme = undefined;
    this.#release();
  }

  /** Lays the board out for its present size, and returns whether that has changed. */
  measure(): boolean {
    const { motion, view } = this.#shop;
    const { clientWidth: width = 0, clientHeight: height = 0 } = this.#canvas ?? {};
    if (!this.measured) this.#shop.update();
    this.measured = true;
    if (!width || !height || (width === motion.width && height === motion.height)) return false;
    // Running effects hold the old layout's places.
    motion.skip();
    Object.assign(motion, { width, height });
    view.resize(width, height);
    this.#brush = undefined;
    this.#shop.update();
    return true;
  }

  /** Throws away all that was painted: the colors have changed, or the canvas has lost its contents. */
  readonly refresh = (): void => {
    this.#brush = this.#theme = undefined;
    this.#shop.update();
  };

  invalidate(): void {
    this.#stale = true;
    if (this.#shop.surroundings.visible) this.#schedule();
    else this.#release();
  }

  /** Paints again if a transform, a zoom or another screen has changed the size of a pixel. */
  rescale(): void {
    const canvas = this.#canvas;
    if (canvas && this.#brush && this.#ratio(canvas) !== this.#brush.ratio) this.invalidate();
  }

  #schedule(): void {
    this.#frame ||= requestAnimationFrame(() => this.#paint());
  }

  #ratio(canvas: HTMLCanvasElement): number {
    const { width, height } = this.#shop.motion;
    const shown = canvas.getBoundingClientRect().width;
    // A width with a fraction is not a transform.
    const scale = Math.abs(shown - width) < 1 ? 1 : shown / width;
    return Math.min(scale * devicePixelRatio, Math.sqrt(MAX_PIXELS / (width * height)));
  }

  #release(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#brush = undefined;
    this.#shop.motion.skip();
    const canvas = this.#canvas;
    if (canvas?.width) canvas.width = canvas.height = 0;
  }

  #paint(): void {
    const { motion, view, surroundings } = this.#shop;
    const canvas = this.#canvas;
    const g = surroundings.visible && motion.width ? canvas?.getContext('2d') : null;
    const theme = g && this.theme;
    if (!canvas || !g || !theme) return this.#release();
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;

    const ratio = this.#ratio(canvas);
    if (this.#brush?.ratio !== ratio) {
      canvas.width = Math.round(motion.width * ratio);
      canvas.height = Math.round(motion.height * ratio);
      this.#brush = new Brush(g, theme, ratio);
      this.#stale = true;
    }
    const brush = this.#brush;
    const busy = motion.remaining > 0;
    // Points float on for a while over a board that is still, and then only their part of it is painted again.
    const part = this.#stale ? undefined : motion.changing;
    this.#stale = false;
    const moving = motion.advance();
    g.setTransform(ratio, 0, 0, ratio, 0, 0);
    brush.layer(1, () => {
      if (part && moving) brush.clip(part);
      g.clearRect(0, 0, motion.width + 1, motion.height + 1);
      brush.layer(1, () => view.paint(brush));
      motion.paint(brush);
    });
    // Labels and controls may depend on whether the board is still moving.
    if (this.#wasBusy && !busy) this.#shop.update();
    this.#wasBusy = busy;
    if (moving) this.#schedule();
  }
}
