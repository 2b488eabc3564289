/** Repeats a held key or button at the game's own rate, whatever the system's is. */

const DELAY = 170;
const INTERVAL = 55;

export class Repeater {
  /** What is being held. */
  #id?: string;
  #timer?: number;

  /** The first press is the caller's to make. */
  start(id: string, action: () => void, wait: number = DELAY): void {
    this.stop();
    this.#id = id;
    this.#timer = window.setTimeout(() => {
      this.start(id, action, INTERVAL);
      action();
    }, wait);
  }

  /** With an id, stops only if that is what is held. */
  stop(id: string | undefined = this.#id): void {
    if (id === this.#id) clearTimeout(this.#timer);
  }
}
