/** What every controller knows of the element that it serves, which is nothing about puzzles. */
import type { ReactiveController, ReactiveControllerHost } from 'lit';

export type Host = ReactiveControllerHost & HTMLElement;

/** The element may have been moved into a frame, so its window is not always the script's. */
export const windowOf = (host: Host): Window & typeof globalThis => host.ownerDocument.defaultView ?? window;

/** Resolves once the next frame is on screen. A frame's callback comes before its paint, so this waits for a second one. */
export function afterNextFrame(host: Host): Promise<unknown> {
  const view = windowOf(host);
  return new Promise((resolve) => view.requestAnimationFrame(() => view.requestAnimationFrame(resolve)));
}

export const findIn = <T extends HTMLElement = HTMLElement>(host: Host, selector: string): T | null =>
  host.shadowRoot?.querySelector<T>(selector) ?? null;

export const twinId = (target: EventTarget | null | undefined): string | undefined =>
  (target as HTMLElement | null | undefined)?.dataset?.twin;

/** The base of the controllers that listen to events. Their listeners go when the element leaves the page. */
export abstract class Listening implements ReactiveController {
  protected readonly host: Host;
  #removers: (() => void)[] = [];

  constructor(host: Host) {
    this.host = host;
    host.addController(this);
  }

  abstract hostConnected(): void;

  hostDisconnected(): void {
    for (const remove of this.#removers.splice(0)) remove();
  }

  protected onDisconnect(cleanUp: () => void): void {
    this.#removers.push(cleanUp);
  }

  /** `types` is a list with spaces between. */
  protected on<E extends Event>(
    target: EventTarget,
    types: string,
    listener: (event: E) => unknown,
    options?: AddEventListenerOptions,
  ): void {
    for (const type of types.split(' ')) {
      target.addEventListener(type, listener as EventListener, options);
      this.onDisconnect(() => target.removeEventListener(type, listener as EventListener, options));
    }
  }

  /** Listens inside the puzzle. What the host has slotted in keeps its own input. */
  protected onInside<E extends Event>(
    types: string,
    listener: (event: E, target: HTMLElement) => unknown,
    options?: AddEventListenerOptions,
  ): void {
    const root = this.host.shadowRoot;
    if (!root) return;
    this.on<E>(
      root,
      types,
      (event) => root.contains(event.target as Node) && listener(event, event.target as HTMLElement),
      options,
    );
  }
}
