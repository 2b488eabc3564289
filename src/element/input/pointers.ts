/** Mouse, pen and touch. Places are measured afresh for each event, so a page may move or scale the puzzle at any time. */
import { contains, type Point } from '../board/box.js';
import type { Control, Pointer, Twin } from '../view.js';
import type { Workshop } from '../workshop.js';
import { twinId } from './focus.js';

/** A press that travels farther than this, in pixels, is a drag. */
const SLOP = 8;

interface Press {
  readonly id: number;
  readonly button: number;
  readonly from: NonNullable<Pointer['from']>;
  dragged: boolean;
}

export class Pointers {
  /** The id of the twin under the pointer. */
  over?: string;
  /** True while a press is moving focus, which is then not the keyboard's doing. */
  pressing = false;
  readonly #shop: Workshop;
  #press?: Press;
  /** Where and when the last press was let go, for judging the click that follows it. */
  #release?: Point & { readonly time: number; readonly dragged: boolean };
  #wheelTime = -Infinity;

  constructor(shop: Workshop) {
    this.#shop = shop;
  }

  /** Any press in the puzzle gives it focus. Buttons round the board leave it on the board, where the keys steer. */
  readonly frameDown = (event: PointerEvent | MouseEvent): void => {
    const shop = this.#shop;
    const target = event.target as HTMLElement;
    if (!shop.host.shadowRoot?.contains(target)) return;
    const [device, focused] = [shop.device, shop.surroundings.focused];
    if ('pointerType' in event) shop.device = event.pointerType === 'touch' ? 'touch' : 'mouse';
    shop.keys.loneShift = false;
    shop.surroundings.focused = true;
    const native = target.closest('.sheet, .log, input');
    if (event.type === 'mousedown') return native ? undefined : event.preventDefault();
    this.pressing = true;
    if (twinId(target)) target.focus({ preventScroll: true });
    else if (!(native ? shop.focus.active : twinId(shop.focus.active))) shop.focus.enter();
    this.pressing = false;
    // The board has rendered for this press already, and a change of focus asks for its own render.
    if (device !== shop.device || !focused) shop.update();
  };

  readonly board = (event: PointerEvent): void => {
    const shop = this.#shop;
    if (this.#press ? event.pointerId !== this.#press.id : !event.isPrimary && event.isTrusted) return;
    const bounds = (event.currentTarget as Element).getBoundingClientRect();
    const { width, height } = shop.motion;
    const x = ((event.clientX - bounds.left) * width) / bounds.width;
    const y = ((event.clientY - bounds.top) * height) / bounds.height;
    const touch = event.pointerType === 'touch';
    let phase = event.type.slice('pointer'.length) as Pointer['phase'];
    // The button came up where this page could not hear it.
    if (phase === 'move' && this.#press && !event.buttons && event.isTrusted) phase = 'cancel';
    if (phase === 'down') {
      this.#press = {
        id: event.pointerId,
        button: event.button,
        from: { x, y, twin: twinId(event.target) },
        dragged: false,
      };
      if (event.isTrusted) (event.target as Element).setPointerCapture(event.pointerId);
    }
    const press = this.#press;
    if (!press && (phase === 'up' || phase === 'cancel')) return;
    if (press) press.dragged ||= Math.hypot(x - press.from.x, y - press.from.y) > SLOP;
    // A browser also sends a move when the page changes under a resting mouse.
    if (phase === 'move' && !press && shop.device === 'keys' && !event.movementX && !event.movementY) return;
    if (phase === 'down' || phase === 'move') shop.device = touch ? 'touch' : 'mouse';

    const ended = phase === 'up' || phase === 'cancel';
    if (ended) this.#press = undefined;
    if (phase === 'up') this.#release = { x, y, time: event.timeStamp, dragged: !!press?.dragged };
    const was = this.over;
    const under = shop.focus.groups.flatMap(({ twins }) => twins).findLast(({ box }) => contains(box, { x, y }))?.id;
    this.over = phase === 'leave' || (ended && touch) ? undefined : under;

    const pointer = {
      x,
      y,
      phase,
      touch,
      under,
      from: press?.from,
      dragged: !!press?.dragged,
      button: press?.button ?? 0,
    };
    const send = (): void => shop.view.pointer?.(pointer);
    // A finger that may yet scroll the page is not an action, and does not start the clock.
    if (phase === 'up' || (phase === 'down' && (!touch || shop.holding))) shop.act(send);
    else if (shop.live || phase === 'cancel') send();
    if (was !== this.over && phase === 'move') shop.coach.refusal = '';
    if (was !== this.over || press || shop.holding) shop.update();
  };

  readonly click = (event: MouseEvent): void => {
    const shop = this.#shop;
    const twin = shop.focus.twin(twinId(event.target));
    const release = event.detail ? this.#release : undefined;
    const spent = (target: Twin): boolean =>
      !!release &&
      event.timeStamp - release.time < 500 &&
      (!!target.aimed || (release.dragged && !contains(target.box, release)));
    if (twin && !spent(twin)) shop.act(() => twin.press());
  };

  /** Keeps the browser's own menu, and its middle-button scrolling and pasting, off a board that is being played. */
  readonly claim = (event: MouseEvent): void => {
    const shop = this.#shop;
    if (shop.live && (shop.holding || shop.device === 'touch' || this.#press?.button === 1)) event.preventDefault();
  };

  readonly wheel = {
    passive: false,
    handleEvent: (event: WheelEvent): void => {
      const shop = this.#shop;
      if (!shop.holding || !shop.view.wheel || event.ctrlKey || !event.deltaY) return;
      event.preventDefault();
      // A trackpad sends a stream of small steps, where a wheel sends one large one for each notch.
      const notch = event.deltaMode > 0 || Math.abs(event.deltaY) >= 50;
      if (!notch && event.timeStamp - this.#wheelTime < 180) return;
      this.#wheelTime = event.timeStamp;
      shop.act(() => shop.view.wheel?.(event.deltaY > 0 ? 1 : -1));
    },
  };

  /** A control acts on a click, unless it repeats: then it acts as it goes down, and for as long as it is held. */
  control(control: Control, event: MouseEvent): void {
    const shop = this.#shop;
    const press = (): void => {
      const current = shop.view.controls().find(({ id }) => id === control.id);
      if (current && !current.disabled) shop.act(() => current.press());
    };
    if (event.type === 'click') return control.repeats && event.detail ? undefined : press();
    if (!control.repeats || event.button) return;
    shop.surroundings.focused = true;
    press();
    shop.keys.repeater.start(control.id, press);
  }

  stop(): void {
    const press = this.#press;
    this.#press = this.over = undefined;
    if (press) this.#shop.view.pointer?.({ ...press.from, ...press, phase: 'cancel', touch: false });
  }
}
