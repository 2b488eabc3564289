/**
 * Mouse, pen and touch on the board, read as named gestures. Places are measured afresh for each event, so a page may move
 * or scale the puzzle at any time.
 */
import type { Device, Gesture, Pointer } from '../../kit/input.js';
import type { Twin } from '../../kit/overlay.js';
import { centerOf, contains, type Point } from '../../kit/paint/box.js';
import type { PressGuard } from '../press-guard.js';
import { findIn, type Host, Listening, twinId } from './host.js';
import { WheelReader } from './wheel.js';

/** A press that travels farther than this, in pixels, is a drag. */
const SLOP = 8;
/** A finger that rests for this many milliseconds is looking, not tapping. */
const PEEK_TIME = 500;
/** A click that comes this soon after a press was let go is that press, which has been dealt with. */
const CLICK_TIME = 700;

export interface PointerNeeds {
  readonly guard: Pick<PressGuard, 'allows' | 'released'>;
  /** The board's size in the layout's pixels. */
  size(): { width: number; height: number };
  twin(id: string | undefined): Twin | undefined;
  twinAt(point: Point): Twin | undefined;
  live(): boolean;
  holding(): boolean;
  device(): Device;
  useDevice(device: Device): void;
  /** Gives the view a gesture, and returns whether it used it. One that `acts` starts the clock. */
  gesture(pointer: Pointer, acts: boolean): boolean;
  pressTwin(id: string, trusted: boolean): void;
  /** Returns whether the view used it. */
  wheel(by: -1 | 1): boolean;
  /** The pointer has come to another twin. */
  pointed(): void;
}

interface Press {
  readonly id: number;
  readonly button: Pointer['button'];
  readonly from: NonNullable<Pointer['from']>;
  readonly time: number;
  /** The puzzle has a use for all of this press, so the page's scripts do not hear of it. */
  readonly claimed: boolean;
}

type State =
  | { readonly is: 'idle' }
  /** The second half of a double press. */
  | { readonly is: 'ignored'; readonly id: number }
  /** A screen reader's press on a twin, which a browser reports as a mouse's. */
  | { readonly is: 'assisted'; readonly id: number; readonly twin: string }
  | ({ readonly is: 'pressed' } & Press)
  /** `used` once the view has answered the drag. Until then it may yet be a tap that slipped. */
  | ({ readonly is: 'dragging'; readonly used: boolean } & Press);

const IDLE: State = { is: 'idle' };

function buttonOf({ button, ctrlKey }: PointerEvent): Pointer['button'] {
  if (button === 1) return 'middle';
  return button || ctrlKey ? 'right' : 'main';
}

export const deviceOf = ({ pointerType }: PointerEvent): Device =>
  pointerType === 'touch' || pointerType === 'pen' ? 'touch' : 'mouse';

/** Whether a press was meant. `target` names what is there. A script's press always is. */
export function isMeant(guard: PointerNeeds['guard'], event: PointerEvent, target: string | undefined): boolean {
  const press = { x: event.clientX, y: event.clientY, touch: deviceOf(event) === 'touch', target };
  return !event.isTrusted || guard.allows(press, performance.now());
}

export class Pointers extends Listening {
  readonly #needs: PointerNeeds;
  readonly #wheel = new WheelReader();
  #state = IDLE;
  #over?: string;
  /** Where in the window a mouse was last seen to move. */
  #mouse?: Point;
  /** The last press that was let go. */
  #released?: { readonly time: number; readonly claimed: boolean; readonly button?: Pointer['button'] };
  /** The twin that a finger has looked at, which its next press acts on however slow that is. */
  #peeked?: string;

  constructor(host: Host, needs: PointerNeeds) {
    super(host);
    this.#needs = needs;
  }

  /** The id of the twin under the pointer. */
  get over(): string | undefined {
    return this.#over;
  }

  hostConnected(): void {
    const onBoard = <E extends Event>(
      types: string,
      listener: (event: E) => unknown,
      options?: AddEventListenerOptions,
    ): void => this.onInside<E>(types, (event, target) => target.closest('.board') && listener(event), options);
    onBoard<PointerEvent>('pointerdown', (event) => this.#down(event));
    onBoard<PointerEvent>('pointermove', (event) => this.#move(event));
    onBoard<PointerEvent>('pointerup pointercancel', (event) => this.#end(event, event.type === 'pointerup'));
    onBoard<PointerEvent>('pointerleave', (event) => this.#leave(event), { capture: true });
    onBoard<MouseEvent>('click', (event) => this.#click(event));
    // Carousels and the like follow these, whatever `touch-action` says.
    onBoard(
      'pointerdown pointermove pointerup mousedown mousemove mouseup touchstart touchmove touchend',
      (event) => {
        if (this.#claims(event)) event.stopPropagation();
      },
      { passive: true },
    );
    // The browser's own menu, and its middle-button scrolling and pasting, stay off a board that is being played.
    onBoard('contextmenu auxclick', (event) => {
      const { live, holding, device } = this.#needs;
      const middle = event.type === 'auxclick' && this.#released?.button === 'middle';
      if (live() && (holding() || device() === 'touch' || middle)) event.preventDefault();
    });
    this.onDisconnect(() => {
      const state = this.#state;
      this.#state = IDLE;
      this.#over = undefined;
      if ('from' in state) this.#needs.gesture({ ...state.from, ...state, gesture: 'cancel', touch: false }, false);
    });
  }

  /** Chromium sends no wheel event to a listener on a shadow root, so this one is on the board itself. */
  hostUpdated(): void {
    findIn(this.host, '.board')?.addEventListener('wheel', this.#turn, { passive: false });
  }

  #down(event: PointerEvent): void {
    // A second finger is no part of the first one's gesture.
    if (event.isTrusted && !event.isPrimary) return;
    const needs = this.#needs;
    const id = event.pointerId;
    const point = this.#locate(event);
    const twin = needs.twin(twinId(event.target));
    if (event.isTrusted) (event.target as Element).setPointerCapture(id);
    if (twin && this.#isAssisted(event, point, twin)) {
      needs.useDevice('keys');
      this.#state = { is: 'assisted', id, twin: twin.id };
      return;
    }
    needs.useDevice(deviceOf(event));
    if (!isMeant(needs.guard, event, 'board')) {
      this.#state = { is: 'ignored', id };
      return;
    }
    const holding = needs.holding();
    const claimed = needs.live() && (holding || !!twin?.drag || deviceOf(event) === 'mouse');
    const from = { ...point, twin: twin?.id };
    this.#state = { is: 'pressed', id, button: buttonOf(event), from, time: event.timeStamp, claimed };
    // A finger that may yet scroll the page is not an action, and does not start the clock.
    this.#send(event, 'press', this.#state, holding || deviceOf(event) === 'mouse');
  }

  /** A real mouse moves to where it presses. A screen reader's press comes from nowhere, to the very middle of a twin. */
  #isAssisted(event: PointerEvent, { x, y }: Point, twin: Twin): boolean {
    const middle = centerOf(twin.box);
    return (
      event.isTrusted &&
      deviceOf(event) === 'mouse' &&
      !event.button &&
      !this.#restsAt(event) &&
      Math.hypot(x - middle.x, y - middle.y) < 2
    );
  }

  /** Whether the mouse was last seen where this event is. */
  #restsAt({ clientX, clientY }: PointerEvent): boolean {
    return !!this.#mouse && Math.hypot(this.#mouse.x - clientX, this.#mouse.y - clientY) < 2;
  }

  #move(event: PointerEvent): void {
    const state = this.#state;
    const needs = this.#needs;
    if (deviceOf(event) === 'mouse') this.#mouse = { x: event.clientX, y: event.clientY };
    if (state.is === 'idle') {
      // A browser also sends a move when the page changes under a resting mouse. A pen that hovers has aimed at nothing.
      if (deviceOf(event) === 'touch' || (needs.device() === 'keys' && !event.movementX && !event.movementY)) return;
      needs.useDevice('mouse');
      return void this.#send(event, 'hover', undefined, false);
    }
    if (event.pointerId !== state.id) return;
    // The button came up where this page could not hear it.
    if (event.isTrusted && !event.buttons) return this.#end(event, false);
    if (!('from' in state)) return;
    const { x, y } = this.#locate(event);
    if (state.is === 'pressed' && Math.hypot(x - state.from.x, y - state.from.y) <= SLOP) return;
    const used = this.#send(event, 'drag', state, false) || (state.is === 'dragging' && state.used);
    if (this.#state === state) this.#state = { ...state, is: 'dragging', used };
  }

  #end(event: PointerEvent, lifted: boolean): void {
    const state = this.#state;
    const needs = this.#needs;
    if (state.is === 'idle' || event.pointerId !== state.id) return;
    this.#state = IDLE;
    this.#released = { claimed: false, ...state, time: event.timeStamp };
    if (state.is === 'assisted' && lifted) needs.pressTwin(state.twin, true);
    if (!('from' in state)) return;
    const touch = deviceOf(event) === 'touch';
    const twin = needs.twin(state.from.twin);
    const peeks =
      touch && lifted && twin?.peek && this.#peeked !== twin.id && event.timeStamp - state.time >= PEEK_TIME;
    this.#peeked = peeks ? twin.id : undefined;
    if (peeks || !lifted) this.#send(event, 'cancel', state, false);
    else {
      // A drag is no half of a double press, so the next press may begin at once where it ended.
      if (state.is === 'pressed') needs.guard.released(performance.now());
      const used = this.#send(event, state.is === 'pressed' ? 'tap' : 'drop', state, true);
      const tapped = state.is === 'pressed' || (!state.used && !!twin && contains(twin.box, this.#locate(event)));
      if (!used && tapped && twin && !twin.aimed && state.button === 'main') needs.pressTwin(twin.id, event.isTrusted);
    }
    if (touch) this.#point(this.#peeked);
  }

  #leave(event: PointerEvent): void {
    if (!(event.target as Element).matches('.board') || deviceOf(event) === 'touch') return;
    // WebKit reports a leave as it ends the capture of a press, though the mouse has not moved.
    if (this.#restsAt(event) && event.timeStamp - (this.#released?.time ?? 0) < CLICK_TIME) return;
    this.#mouse = undefined;
    if (this.#state.is === 'idle') this.#send(event, 'leave', undefined, false);
  }

  /** A click with no press before it comes from a key, a script or some screen readers. */
  #click(event: MouseEvent): void {
    const id = twinId(event.target);
    const pressed = event.detail > 0 && !!this.#released && event.timeStamp - this.#released.time < CLICK_TIME;
    if (id && !pressed) this.#needs.pressTwin(id, event.isTrusted);
  }

  readonly #turn = (event: WheelEvent): void => {
    if (!this.#needs.holding() || event.ctrlKey || !event.deltaY) return;
    const by = this.#wheel.read(event);
    if (by && !this.#needs.wheel(by)) return;
    event.preventDefault();
    event.stopPropagation();
  };

  #claims({ type, timeStamp }: Event): boolean {
    const state = this.#state;
    const released = this.#released;
    if (state.is !== 'idle') return 'claimed' in state && state.claimed;
    return !!released?.claimed && /up|end/.test(type) && timeStamp - released.time < 50;
  }

  #send(event: PointerEvent, gesture: Gesture, press: Press | undefined, acts: boolean): boolean {
    const point = this.#locate(event);
    const under = gesture === 'leave' ? undefined : this.#needs.twinAt(point)?.id;
    this.#point(under);
    const pointer = { ...point, gesture, under, touch: deviceOf(event) === 'touch', from: press?.from };
    return this.#needs.gesture({ ...pointer, button: press?.button ?? 'main' }, acts);
  }

  #point(id: string | undefined): void {
    if (id === this.#over) return;
    this.#over = id;
    this.#needs.pointed();
  }

  #locate({ clientX, clientY }: MouseEvent): Point {
    const { width, height } = this.#needs.size();
    const bounds = findIn(this.host, '.board')?.getBoundingClientRect() ?? new DOMRect(0, 0, width, height);
    return {
      x: ((clientX - bounds.left) * width) / bounds.width,
      y: ((clientY - bounds.top) * height) / bounds.height,
    };
  }
}
