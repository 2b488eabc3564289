/** The keyboard. It listens inside the puzzle alone, so keys reach only what has focus. */
import type { Workshop } from '../workshop.js';
import { ARROWS, twinId } from './focus.js';
import { Repeater } from './repeater.js';

/** Letters in lower case. On a keyboard without Latin letters, a key is known by its place. */
function nameOf({ key = '', code }: KeyboardEvent): string {
  if (key.length > 1) return key;
  return (key > '\u024f' && code.startsWith('Key') ? code[3] : key).toLowerCase();
}

export class Keys {
  readonly repeater = new Repeater();
  /** Shift is down, and nothing else has been pressed since. */
  loneShift = false;
  readonly #shop: Workshop;

  constructor(shop: Workshop) {
    this.#shop = shop;
  }

  readonly down = (event: KeyboardEvent): void => {
    const shop = this.#shop;
    const target = event.target as Element;
    const key = nameOf(event);
    // What the host has slotted in keeps its keys.
    if (!shop.host.shadowRoot?.contains(target)) return;
    this.loneShift = key === 'Shift';
    if (!event.ctrlKey && !event.altKey && !event.metaKey && key !== 'Shift') shop.device = 'keys';
    shop.surroundings.focused = true;
    if (this.#take(key, event, target)) {
      event.preventDefault();
      // The page's own shortcuts must not fire for a key that steered the game.
      event.stopPropagation();
    }
    shop.update();
  };

  readonly up = (event: KeyboardEvent): void => {
    const shop = this.#shop;
    const key = nameOf(event);
    this.repeater.stop(key);
    // A twin was pressed as Space went down; some browsers would click it again now.
    if (key === ' ' && twinId(event.target)) event.preventDefault();
    if (key === 'Shift' && this.loneShift) shop.act(() => shop.view.key?.(key));
    this.loneShift = false;
  };

  #take(key: string, event: KeyboardEvent, target: Element): boolean {
    const shop = this.#shop;
    const { clock, sheet } = shop;
    if (event.altKey || key === 'Tab' || key === 'Shift') return false;
    if (event.ctrlKey || event.metaKey) {
      const way = key === 'y' || (key === 'z' && event.shiftKey) ? 'redo' : key === 'z' && 'undo';
      return !!way && !target.matches('textarea') && shop.travel(way);
    }
    if (key === 'Escape' && shop.dismiss()) return true;

    const presses = key === ' ' || key === 'Enter';
    const id = twinId(target);
    // Buttons, menus and sliders keep the keys that work them.
    if (!id && (target.matches('input, select, textarea') || (presses && target.matches('button')))) return false;
    if (sheet === 'paused') {
      const lifts = presses || key === 'p' || (clock.pause === 'away' && (key.length === 1 || !!ARROWS[key]));
      if (lifts && !event.repeat && !shop.settings.values.paused) clock.wake();
      return lifts || !!ARROWS[key];
    }
    // A key that is still held from the last move must not scroll the page away from the end card.
    if (sheet) return event.repeat && (presses || !!ARROWS[key]);
    return this.#command(key) || (!target.closest('.hud') && this.#steer(key, event.repeat, id));
  }

  #command(key: string): boolean {
    const shop = this.#shop;
    if (key === 'r') shop.say(`${shop.t('score-is', { score: shop.state.score })} ${shop.view.describe()}`);
    else if (key === '?') shop.open('help');
    else if (key === 'p' && shop.clock.applies) shop.clock.hold();
    else return key === 'h' && shop.showHint();
    return true;
  }

  #steer(key: string, repeat: boolean, id: string | undefined): boolean {
    const shop = this.#shop;
    const { view, focus } = shop;
    const presses = key === ' ' || key === 'Enter';
    const arrow = ARROWS[key];
    const repeats = view.repeats?.(key);
    // Only moving a cursor is left to the system's repeat. Holding Space must not play move after move.
    if (repeat && (repeats || !arrow)) return presses || !!arrow;
    const steer = (): boolean => shop.act(() => view.key?.(key) ?? false);
    if (steer()) {
      if (repeats) this.repeater.start(key, steer);
      return true;
    }
    if (presses && id) shop.act(() => focus.twin(id)?.press());
    if (arrow && id) focus.step(id, arrow);
    else if (arrow) focus.enter();
    return presses || !!arrow;
  }
}
