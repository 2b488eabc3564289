/** The canvas, and the real buttons and text that lie over it. */
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Box } from '../board/box.js';
import { twinId } from '../input/focus.js';
import type { Label, Twin, TwinGroup } from '../view.js';
import type { Workshop } from '../workshop.js';

/** Set through the `style` property, which a content security policy allows where it forbids the attribute. */
const placed = ({ x, y, w, h }: Box): string => `left:${x}px;top:${y}px;width:${w}px;height:${h}px;`;

/** The font size at which a label's text fits its box, by an estimate that needs no layout. */
export function labelSize({ text, box, size }: Label): number {
  const lines = text.includes(' ') ? Math.max(1, Math.floor(box.h / (size * 1.15))) : 1;
  // Short texts are figures, which are wider than the average letter.
  return Math.min(size, (box.w * lines * (text.length > 4 ? 1.65 : 1.35)) / text.length);
}

function label(each: Label): TemplateResult {
  const { text, box, color = '', align = 'center', echo } = each;
  const style = `${placed(box)}font-size:${labelSize(each)}px;color:${color};justify-content:${align};text-align:${align}`;
  return html`<span class="label" aria-hidden=${echo || nothing} .style=${style}>${text}</span>`;
}

const twin = (
  { id, box, label, part, pressed, disabled, drag }: Twin,
  stop: boolean,
  target: boolean,
): TemplateResult =>
  html`<button
    type="button"
    class="twin ${drag ? 'drag' : ''} ${target ? 'target' : ''}"
    data-twin=${id}
    part=${part ?? nothing}
    tabindex=${stop ? 0 : -1}
    aria-label=${label}
    aria-pressed=${pressed ?? nothing}
    aria-disabled=${disabled || nothing}
    .style=${placed(box)}
  ></button>`;

export function board(shop: Workshop, targets: readonly string[]): TemplateResult {
  const { view, focus, pointers } = shop;
  const placing = shop.canvas.measured ? view : undefined;
  focus.groups = placing?.twins() ?? [];
  const log = placing?.log?.();
  const group = (each: TwinGroup): unknown => {
    const stop = focus.stopOf(each);
    const item = (one: Twin): TemplateResult => twin(one, one.id === stop, targets.includes(one.id));
    return stop
      ? html`<div role=${each.steers ? 'application' : 'toolbar'} aria-label=${each.label}>
          ${repeat(each.twins, ({ id }) => id, item)}
        </div>`
      : nothing;
  };
  const focused = ({ target }: FocusEvent): void => {
    focus.note(twinId(target));
    shop.update();
  };

  return html`<div
    class="board ${shop.holding ? 'holding' : ''} ${shop.live ? '' : 'still'}"
    part="board"
    role="group"
    aria-label=${shop.t('board')}
    @pointerdown=${pointers.board}
    @pointermove=${pointers.board}
    @pointerup=${pointers.board}
    @pointercancel=${pointers.board}
    @pointerleave=${pointers.board}
    @click=${pointers.click}
    @contextmenu=${pointers.claim}
    @auxclick=${pointers.claim}
    @wheel=${pointers.wheel}
    @focusin=${focused}
  >
    <canvas aria-hidden="true" @contextrestored=${shop.canvas.refresh}></canvas>
    ${placing?.labels().map(label)} ${focus.groups.map(group)}
    ${
      log
        ? html`<div class="log" role="group" tabindex="0" aria-label=${log.label} .style=${placed(log.box)}>
          <div>${log.lines.map((line) => html`<p>${line}</p>`)}</div>
        </div>`
        : nothing
    }
  </div>`;
}
