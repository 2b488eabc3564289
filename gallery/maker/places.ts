/** The buttons that lie over the board, and how a pointer and the keys work them. */
import { html, nothing, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { best, clamp } from '../../src/core/lists.js';
import type { EditorPlace } from '../../src/kit/editor.js';
import { between, centerOf, type Point } from '../../src/kit/paint/box.js';
import { t } from '../words.js';
import type { Target } from './hand.js';

/** A quick stroke is followed in steps of this many pixels, so that it skips no place. */
const STEP = 6;
/** With no more places than this, each empty one shows a plus. */
const FEW = 14;
const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export function positionOf({
  box,
  outline,
}: Pick<EditorPlace<unknown>, 'box' | 'outline'>): ReturnType<typeof styleMap> {
  const corners = outline?.map(({ x, y }) => `${x - box.x}px ${y - box.y}px`);
  return styleMap({
    left: `${box.x}px`,
    top: `${box.y}px`,
    width: `${box.w}px`,
    height: `${box.h}px`,
    clipPath: corners && `polygon(${corners.join()})`,
  });
}

/** The nearest place in a direction. One that is straight ahead counts as nearer. */
function nextTo(from: Target, way: Point, targets: readonly Target[]): Target | undefined {
  const start = centerOf(from.box);
  const ahead = ({ box }: Target): number => (centerOf(box).x - start.x) * way.x + (centerOf(box).y - start.y) * way.y;
  const aside = ({ box }: Target): number =>
    Math.abs((centerOf(box).x - start.x) * way.y + (centerOf(box).y - start.y) * way.x);
  return best(
    targets.filter((target) => ahead(target) > 1),
    (target) => -ahead(target) - 3 * aside(target),
  );
}

export class Places {
  /** `act` is the same for all the changes of one stroke. */
  readonly #apply: (changes: object, place: Target, act?: object) => void;
  #targets: readonly Target[] = [];
  /** The index of the place that is the board's tab stop. */
  #stop = 0;
  #stroke?: { readonly pointer: number; last: Point; readonly crossed: Set<string> };
  /** The click that ends a stroke must not press its place again. */
  #hasStroked = false;

  constructor(apply: (changes: object, place: Target, act?: object) => void) {
    this.#apply = apply;
  }

  render(targets: readonly Target[], isErasing: boolean): TemplateResult {
    this.#targets = targets;
    this.#stop = clamp(this.#stop, 0, Math.max(0, targets.length - 1));
    const kind = targets.length > FEW ? 'many' : 'few';
    return html`<div
      class="places ${kind} ${isErasing ? 'erasing' : ''}"
      role="group"
      aria-label=${t('board')}
      aria-describedby="board-keys"
      @pointerdown=${this.#down}
      @pointermove=${this.#move}
      @pointerup=${this.#up}
      @pointercancel=${this.#up}
      @click=${this.#click}
      @keydown=${this.#key}
    >
      ${targets.map(
        (target, index) =>
          html`<button
            class="place ${target.holds ? '' : 'free'} ${target.strokes ? 'strokes' : ''} ${target.outline ? 'shaped' : ''}"
            style=${positionOf(target)}
            data-index=${index}
            tabindex=${index === this.#stop ? nothing : -1}
            aria-label=${t('named', { name: target.name, text: target.holds ?? t('empty') })}
          ></button>`,
      )}
    </div>`;
  }

  #targetOf(element: EventTarget | null): Target | undefined {
    return element instanceof HTMLElement && element.matches('.place')
      ? this.#targets[Number(element.dataset.index)]
      : undefined;
  }

  #focus(group: Element, index: number): void {
    const buttons = [...group.querySelectorAll<HTMLElement>('.place')];
    this.#stop = Math.min(index, buttons.length - 1);
    buttons[this.#stop]?.focus();
  }

  readonly #down = (event: PointerEvent): void => {
    this.#hasStroked = false;
    if (event.button || this.#stroke || !this.#targetOf(event.target)?.strokes) return;
    const last = { x: event.clientX, y: event.clientY };
    this.#stroke = { pointer: event.pointerId, last, crossed: new Set() };
    this.#hasStroked = true;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.#cross(last);
  };

  readonly #move = ({ pointerId, clientX, clientY }: PointerEvent): void => {
    const stroke = this.#stroke;
    if (stroke?.pointer !== pointerId) return;
    const now = { x: clientX, y: clientY };
    const steps = Math.ceil(Math.hypot(now.x - stroke.last.x, now.y - stroke.last.y) / STEP);
    for (let step = 1; step <= steps; step++) this.#cross(between(stroke.last, now, step / steps));
    stroke.last = now;
  };

  readonly #up = ({ pointerId }: PointerEvent): void => {
    if (this.#stroke?.pointer === pointerId) this.#stroke = undefined;
  };

  #cross({ x, y }: Point): void {
    const target = this.#targetOf(document.elementFromPoint(x, y));
    if (!this.#stroke || !target?.strokes || this.#stroke.crossed.has(target.name)) return;
    this.#stroke.crossed.add(target.name);
    this.#apply(target.press(), target, this.#stroke);
  }

  readonly #click = (event: MouseEvent): void => {
    const target = this.#targetOf(event.target);
    const isEndOfStroke = this.#hasStroked && event.detail > 0;
    this.#hasStroked = false;
    if (target && !isEndOfStroke) this.#press(event, target, target.press());
  };

  /** The place may be gone afterward, so the focus is put back on whatever has its index. */
  #press(event: Event, target: Target, changes: object): void {
    const index = this.#targets.indexOf(target);
    this.#stop = index;
    this.#apply(changes, target);
    this.#focus(event.currentTarget as Element, index);
  }

  readonly #key = (event: KeyboardEvent): void => {
    const target = this.#targetOf(event.target);
    const way = ARROWS[event.key];
    const erases = event.key === 'Delete' || event.key === 'Backspace';
    if (!target || event.altKey || !(way || erases)) return;
    event.preventDefault();
    const next = way && nextTo(target, way, this.#targets);
    if (next) this.#focus(event.currentTarget as Element, this.#targets.indexOf(next));
    if (erases && target.erase) this.#press(event, target, target.erase());
  };
}
