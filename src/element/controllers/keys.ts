/** The keyboard. It listens inside the puzzle alone, so keys reach only what has focus, and only while the board is in sight. */
import { ARROWS, type Device } from '../../kit/input.js';
import { type Host, Listening, twinId, windowOf } from './host.js';
import { keyName } from './key-name.js';
import { Repeater } from './repeater.js';

export interface KeyNeeds {
  inSight(): boolean;
  /** The name of the card that lies over the board, if one does. */
  card(): string | undefined;
  useDevice(device: Device): void;
  /** Presses one of the built-in buttons, and returns whether it was on offer. */
  press(id: string): boolean;
  /** The same for the button that a key stands for. */
  pressKey(key: string): boolean;
  /** Closes the topmost thing that Escape can close, and returns whether there was one. */
  dismiss(): boolean;
  /** Whether the pause came of looking away, so that any key of the game lifts it. */
  pausedAway(): boolean;
  readOut(): void;
  /** Gives the view a key, and returns whether it used it. */
  steer(key: string): boolean;
  repeats(key: string): boolean;
  /** Whether a twin is in a group where the view steers. */
  steersAt(id: string): boolean;
  pressTwin(id: string): void;
  stepFocus(id: string, way: readonly [number, number]): void;
  enter(): void;
  park(): void;
}

const isPress = (key: string): boolean => key === ' ' || key === 'Enter';

/** Whether the browser itself works a button, a field or a card's scroll bar with this key. */
function worksControl(key: string, target: HTMLElement): boolean {
  if (target.matches('textarea')) return key !== 'Tab';
  const navigates = /^(Arrow|Page|Home$|End$)/.test(key);
  return target.closest('.card, input') ? navigates || isPress(key) : isPress(key) && target.matches('button');
}

export class Keys extends Listening {
  readonly #needs: KeyNeeds;
  readonly #repeater = new Repeater();
  /** The keys that are down and were used, whose release the page does not hear either, and what used each. */
  readonly #used = new Map<string, 'game' | 'control'>();
  /** Shift is down, and nothing else has been pressed with it. */
  #loneShift = false;
  /** A pointer put the focus where it is. The player then means the game's keys, and not the twin that happens to have it. */
  #focusByPointer = false;

  constructor(host: Host, needs: KeyNeeds) {
    super(host);
    this.#needs = needs;
  }

  hostConnected(): void {
    this.onInside<KeyboardEvent>('keydown', (event, target) => this.#down(event, target));
    this.onInside<KeyboardEvent>('keyup', (event) => this.#up(event));
    const pointerUsed = (): void => {
      this.#loneShift = false;
      this.#focusByPointer = true;
    };
    this.onInside('pointerdown', pointerUsed, { capture: true });
    this.on<KeyboardEvent>(
      this.host.ownerDocument,
      'keydown',
      ({ key }) => key === 'Tab' && (this.#focusByPointer = false),
      { capture: true },
    );
    // The release of a key is not heard once focus has gone.
    this.on(this.host, 'focusout', () =>
      queueMicrotask(() => this.host.matches(':focus-within') || this.#repeater.stop()),
    );
    this.on(windowOf(this.host), 'blur', () => this.#repeater.stop());
    this.onDisconnect(() => this.#repeater.stop());
  }

  #down(event: KeyboardEvent, target: HTMLElement): void {
    const needs = this.#needs;
    const key = keyName(event);
    // Some layouts type `?` with AltGr, which a browser may report as Ctrl and Alt together.
    const modified = (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState('AltGraph');
    this.#loneShift = key === 'Shift' && !modified;
    if (!needs.inSight()) {
      // A button that kept the focus would swallow Space, with which the reader is paging down.
      if (key === ' ' || (key === 'Enter' && target.matches('.twin'))) needs.park();
      return;
    }
    if (!modified && key !== 'Shift') needs.useDevice('keys');
    const isTaken = modified ? this.#undoOrRedo(key, event, target) : this.#take(key, event.repeat, target);
    if (!isTaken && (modified || !worksControl(key, target))) return;
    if (!event.repeat || !this.#used.has(key)) this.#used.set(key, isTaken ? 'game' : 'control');
    if (isTaken) event.preventDefault();
    // The page's own shortcuts must not fire for a key that the puzzle has used.
    event.stopPropagation();
  }

  #up(event: KeyboardEvent): void {
    const key = keyName(event);
    this.#repeater.stop(key);
    // The Tab that leads into the puzzle goes down outside it.
    if (key === 'Tab') this.#needs.useDevice('keys');
    // Some browsers would now click the button that has focus.
    if (this.#used.get(key) === 'game') event.preventDefault();
    if (this.#used.delete(key)) event.stopPropagation();
    if (key === 'Shift' && this.#loneShift && !event.altKey && !event.ctrlKey && this.#needs.inSight())
      this.#needs.steer(key);
    this.#loneShift = false;
  }

  #undoOrRedo(key: string, { altKey, shiftKey }: KeyboardEvent, target: HTMLElement): boolean {
    if (altKey || target.matches('textarea') || (key !== 'y' && key !== 'z')) return false;
    return this.#needs.press(key === 'y' || shiftKey ? 'redo' : 'undo');
  }

  #take(key: string, repeat: boolean, target: HTMLElement): boolean {
    const needs = this.#needs;
    const id = twinId(target);
    const card = needs.card();
    const presses = isPress(key);
    const arrow = ARROWS[key];
    if (key === 'Tab' || key === 'Shift') return false;
    if (key === 'Escape' && needs.dismiss()) return true;
    // Buttons, menus and sliders keep the keys that work them, but a held key presses a button only once.
    if (!id && target.matches('input, select, textarea')) return false;
    if (!id && presses && target.matches('button')) return repeat;
    if (card === 'paused') {
      const lifts = presses || key === 'p' || (needs.pausedAway() && (key.length === 1 || !!arrow));
      if (lifts && !repeat) needs.press('resume');
      return lifts || !!arrow;
    }
    if (key === 'r') {
      needs.readOut();
      return true;
    }
    // A key that is still held from the last move must not scroll the page away from the end card.
    if (card) return repeat && (presses || !!arrow);
    return (!repeat && needs.pressKey(key)) || this.#steer(key, repeat, id);
  }

  #steer(key: string, repeat: boolean, id: string | undefined): boolean {
    const needs = this.#needs;
    const presses = isPress(key);
    const arrow = ARROWS[key];
    const worksTwin = !!id && (presses || !!arrow) && !this.#focusByPointer && !needs.steersAt(id);
    const repeats = !worksTwin && needs.repeats(key);
    // Only moving a cursor is left to the system's repeat. Holding Space must not play move after move.
    if (repeat && (repeats || !arrow)) return presses || !!arrow;
    if (!worksTwin && needs.steer(key)) {
      if (repeats) this.#repeater.start(key, () => needs.inSight() && needs.steer(key));
      return true;
    }
    if (presses && id) needs.pressTwin(id);
    if (arrow) {
      this.#focusByPointer = false;
      if (id) needs.stepFocus(id, arrow);
      else needs.enter();
    }
    return presses || !!arrow;
  }
}
