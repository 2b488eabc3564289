/**
 * Keeps the twins, the real buttons that lie over the canvas, in step with the view. A board may have a hundred, so they
 * are changed one attribute at a time, and one that is as it was is not touched.
 */
import type { ReactiveController } from 'lit';
import type { Twin, TwinGroup } from '../../kit/overlay.js';
import { contains, type Point } from '../../kit/paint/box.js';
import { findIn, type Host } from './host.js';

export interface TwinNeeds {
  groups(): readonly TwinGroup[];
  /** The ids of what is to be ringed. */
  targets(): readonly string[];
  /** The id of a group's one tab stop. */
  stopOf(group: TwinGroup): string | undefined;
}

interface Shown {
  readonly element: HTMLButtonElement;
  twin?: Twin;
  stop?: boolean;
  target?: boolean;
}

function setAttributes(element: Element, values: Record<string, string | number | boolean | undefined>): void {
  for (const [name, value] of Object.entries(values)) {
    if (value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
}

function update(shown: Shown, twin: Twin, stop: boolean, target: boolean): void {
  if (shown.twin === twin && shown.stop === stop && shown.target === target) return;
  const { id, box, label, part, pressed, disabled, drag } = twin;
  const classes = ['twin', drag === true ? 'drag' : drag, target && 'target'];
  setAttributes(shown.element, {
    class: classes.filter(Boolean).join(' '),
    'data-twin': id,
    part,
    tabindex: stop ? 0 : -1,
    'aria-label': label,
    'aria-pressed': pressed,
    'aria-disabled': disabled || undefined,
  });
  const was = shown.twin?.box;
  if (was?.x !== box.x || was.y !== box.y || was.w !== box.w || was.h !== box.h) {
    // Set through the `style` property, which a content security policy allows where it forbids the attribute.
    shown.element.style.cssText = `left:${box.x}px;top:${box.y}px;width:${box.w}px;height:${box.h}px`;
  }
  Object.assign(shown, { twin, stop, target });
}

/** Puts these children in a parent, in order, and moves none that is in its place, since moving one costs it its focus. */
function arrange(parent: Element, children: readonly Element[]): void {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

export class Twins implements ReactiveController {
  readonly #host: Host;
  readonly #needs: TwinNeeds;
  #groups: readonly TwinGroup[] = [];
  #shown = new Map<string, Shown>();
  readonly #holders: HTMLElement[] = [];

  constructor(host: Host, needs: TwinNeeds) {
    this.#host = host;
    this.#needs = needs;
    host.addController(this);
  }

  /** The twins, as last rendered. */
  get groups(): readonly TwinGroup[] {
    return this.#groups;
  }

  /** The topmost twin at a point. */
  at(point: Point): Twin | undefined {
    return this.#groups.flatMap(({ twins }) => twins).findLast(({ box }) => contains(box, point));
  }

  hostUpdated(): void {
    const layer = findIn(this.#host, '.twins');
    if (!layer) return;
    const { groups, targets, stopOf } = this.#needs;
    const before = this.#shown;
    const ringed = targets();
    const document = this.#host.ownerDocument;
    this.#groups = groups();
    this.#shown = new Map();
    const holders = this.#groups.flatMap((group, index) => {
      const holder = (this.#holders[index] ??= document.createElement('div'));
      const stop = stopOf(group);
      const buttons = group.twins.map((twin) => {
        const shown = before.get(twin.id) ?? {
          element: Object.assign(document.createElement('button'), { type: 'button' }),
        };
        this.#shown.set(twin.id, shown);
        update(shown, twin, twin.id === stop, ringed.includes(twin.id));
        return shown.element;
      });
      setAttributes(holder, { role: group.steers ? 'application' : 'toolbar', 'aria-label': group.label });
      arrange(holder, buttons);
      return buttons.length ? [holder] : [];
    });
    arrange(layer, holders);
  }
}
