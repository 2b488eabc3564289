/** Presses on the buttons round the board and on the cards, and where any press in the puzzle puts the focus. */
import type { Device } from '../../kit/input.js';
import { type Host, Listening, twinId } from './host.js';
import { deviceOf, isMeant, type PointerNeeds } from './pointers.js';
import { Repeater } from './repeater.js';

/** A tap lasts longer than a key's stroke, so a button waits this many milliseconds before it repeats. */
const HOLD_TIME = 320;

export interface ButtonNeeds extends Pick<PointerNeeds, 'guard'> {
  useDevice(device: Device): void;
  /** Whether this button acts as it goes down, and again for as long as it is held. */
  repeats(id: string): boolean;
  press(id: string, trusted: boolean): void;
  /** The player is reaching for a button that needs something of this name. */
  expect(name: string): void;
  /** The player has pressed beside an open card. */
  pressOutside(): void;
  /** Puts focus on the open card or the board. */
  enter(): void;
}

const dataOf = (target: HTMLElement): DOMStringMap => target.closest<HTMLElement>('[data-id]')?.dataset ?? {};
const keepsOwnFocus = (target: HTMLElement): boolean => !!target.closest('.sheet, input');

export class ButtonPresses extends Listening {
  readonly #needs: ButtonNeeds;
  readonly #repeater = new Repeater();
  /** Whether the latest press was meant. Its click comes later. */
  #meant = true;

  constructor(host: Host, needs: ButtonNeeds) {
    super(host);
    this.#needs = needs;
  }

  hostConnected(): void {
    const capture = { capture: true };
    const stop = (): void => this.#repeater.stop();
    this.onInside<PointerEvent>('pointerdown', (event, target) => this.#down(event, target), capture);
    this.onInside('mousedown', (event, target) => keepsOwnFocus(target) || event.preventDefault());
    this.onInside<MouseEvent>('click', (event, target) => this.#click(event, target));
    this.onInside('pointerover focusin', (_event, target) => {
      const { expects } = dataOf(target);
      if (expects) this.#needs.expect(expects);
    });
    // A button that is held may be rendered away, and then its own release is never heard.
    this.on(this.host.ownerDocument, 'pointerup pointercancel', stop, capture);
    this.onInside('pointerleave', (_event, target) => target.matches('[data-id]') && stop(), capture);
    this.onDisconnect(stop);
  }

  /** Any press gives the puzzle focus. Buttons round the board leave it on the board, where the keys steer. */
  #down(event: PointerEvent, target: HTMLElement): void {
    const needs = this.#needs;
    const active = this.host.shadowRoot?.activeElement;
    if (twinId(target)) target.focus({ preventScroll: true });
    else if (!(keepsOwnFocus(target) ? active : twinId(active))) needs.enter();
    // If this press is on the board and brings up a card, its click is no press on that card.
    this.#meant = false;
    if (target.closest('.board')) return;

    needs.useDevice(deviceOf(event));
    const { id } = dataOf(target);
    this.#meant = isMeant(needs.guard, event, id);
    if (!id || event.button || !this.#meant || !needs.repeats(id)) return;
    needs.press(id, event.isTrusted);
    this.#repeater.start(id, () => needs.press(id, true), HOLD_TIME);
  }

  #click(event: MouseEvent, target: HTMLElement): void {
    if (target.closest('.board')) return;
    const needs = this.#needs;
    const { id } = dataOf(target);
    const byPointer = event.isTrusted && event.detail > 0;
    // The second half of a double press must not tick a box that the first half has just brought up, either.
    if (byPointer && !this.#meant) return event.preventDefault();
    if (byPointer) needs.guard.released(performance.now());
    if (id && !(event.detail && needs.repeats(id))) needs.press(id, event.isTrusted);
    else if (target.matches('.sheet')) needs.pressOutside();
  }
}
