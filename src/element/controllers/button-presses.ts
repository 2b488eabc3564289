/** Presses on the buttons round the board and on the cards, and where any press in the puzzle puts the focus. */
import type { Device } from '../../kit/input.js';
import type { Point } from '../../kit/paint/box.js';
import { type Host, Listening, twinId } from './host.js';
import { deviceOf } from './pointers.js';
import { Repeater } from './repeater.js';

/** A tap lasts longer than a key's stroke, so a button waits this many milliseconds before it repeats. */
const HOLD_TIME = 320;

export interface ButtonNeeds {
  useDevice(device: Device): void;
  /** Whether a press at this place in the window was meant. */
  meant(place: Point): boolean;
  /** Whether this button acts as it goes down, and again for as long as it is held. */
  repeats(id: string): boolean;
  press(id: string, trusted: boolean): void;
  /** The player has pressed beside an open card. */
  pressOutside(): void;
  /** Puts focus on the open card or the board. */
  enter(): void;
}

export class ButtonPresses extends Listening {
  readonly #needs: ButtonNeeds;
  readonly #repeater = new Repeater();

  constructor(host: Host, needs: ButtonNeeds) {
    super(host);
    this.#needs = needs;
  }

  hostConnected(): void {
    const needs = this.#needs;
    const idOf = (target: HTMLElement): string | undefined => target.closest<HTMLElement>('[data-id]')?.dataset.id;
    const meant = ({ isTrusted, detail, type, clientX: x, clientY: y }: MouseEvent): boolean =>
      !isTrusted || (type === 'click' && !detail) || needs.meant({ x, y });
    const keepsOwnFocus = (target: HTMLElement): boolean => !!target.closest('.sheet, input');

    // Any press gives the puzzle focus. Buttons round the board leave it on the board, where the keys steer.
    this.onInside<PointerEvent>(
      'pointerdown',
      (event, target) => {
        const active = this.host.shadowRoot?.activeElement;
        if (twinId(target)) target.focus({ preventScroll: true });
        else if (!(keepsOwnFocus(target) ? active : twinId(active))) needs.enter();
        if (target.closest('.board')) return;
        needs.useDevice(deviceOf(event));
        const id = idOf(target);
        if (!id || event.button || !needs.repeats(id) || !meant(event)) return;
        needs.press(id, event.isTrusted);
        this.#repeater.start(id, () => needs.press(id, true), HOLD_TIME);
      },
      { capture: true },
    );
    this.onInside('mousedown', (event, target) => keepsOwnFocus(target) || event.preventDefault());
    // A button that is held may be rendered away, and then its own release is never heard.
    this.on(this.host.ownerDocument, 'pointerup pointercancel', () => this.#repeater.stop(), { capture: true });
    this.onInside('pointerleave', (_event, target) => target.matches('[data-id]') && this.#repeater.stop(), {
      capture: true,
    });
    this.onDisconnect(() => this.#repeater.stop());

    this.onInside<MouseEvent>('click', (event, target) => {
      if (target.closest('.board')) return;
      const id = idOf(target);
      // The second half of a double press must not tick a box that the first half has just brought up, either.
      if (!meant(event)) event.preventDefault();
      else if (id && !(event.detail && needs.repeats(id))) needs.press(id, event.isTrusted);
      else if (target.matches('.sheet')) needs.pressOutside();
    });
  }
}
