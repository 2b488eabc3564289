/** What the measures need inside a page. `installProbe` is sent there as text, so it can import only types. */
import type { GameRecord } from '../src/core/record.js';
import type { PuzzleElement } from '../src/element/puzzle-element.js';

interface Probe {
  /** The page's puzzles. */
  all(): PuzzleElement[];
  /** Whether a puzzle's board has been drawn on, and still holds its bitmap. */
  painted(puzzle: Element): boolean;
  /** Whether a puzzle's board has ever been drawn on. */
  drawn(puzzle: Element): boolean;
  /** Resolves after the next frame's work on the main thread. */
  frame(): Promise<void>;
  /** The time at which the next frame reaches the screen. */
  shown(): Promise<number>;
  /** Resolves once the page has had no frame or timer pending for a moment. */
  idle(): Promise<void>;
  /** Loads a record into the first puzzle, and throws if it is refused. */
  load(record: GameRecord): PuzzleElement;
  /** The frame and timer callbacks that the page has run. */
  callbacks: number;
}

declare global {
  var probe: Probe;
}

export function installProbe(): void {
  const realFrame = requestAnimationFrame;
  const realTimeout = window.setTimeout;
  const pending = new Set<string>();
  const scope = window as unknown as Record<string, (...args: unknown[]) => unknown>;
  for (const [start, stop] of [
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval'],
    ['requestAnimationFrame', 'cancelAnimationFrame'],
  ]) {
    const realStart = scope[start];
    const realStop = scope[stop];
    scope[start] = (run, ...rest) => {
      const counted = (...args: unknown[]): void => {
        pending.delete(start + id);
        probe.callbacks++;
        (run as (...args: unknown[]) => void)(...args);
      };
      const id = realStart(counted, ...rest);
      pending.add(start + id);
      return id;
    };
    scope[stop] = (id) => (pending.delete(start + id), realStop(id));
  }

  const used = new WeakSet<HTMLCanvasElement>();
  const { clearRect } = CanvasRenderingContext2D.prototype;
  const boardOf = (puzzle: Element): HTMLCanvasElement | null | undefined =>
    puzzle.shadowRoot?.querySelector('[part=board] canvas');
  // Every paint of a board starts with this.
  CanvasRenderingContext2D.prototype.clearRect = function (...args) {
    used.add(this.canvas);
    clearRect.apply(this, args);
  };

  globalThis.probe = {
    callbacks: 0,
    all: () => [...document.querySelectorAll<PuzzleElement>('main > *')],
    painted: (puzzle) => probe.drawn(puzzle) && !!boardOf(puzzle)?.width,
    drawn(puzzle) {
      const board = boardOf(puzzle);
      return !!board && used.has(board);
    },
    frame: () => new Promise((done) => realFrame(() => realTimeout(done))),
    // Element Timing tells when a text was presented, so a speck of text goes out with the frame.
    shown: () =>
      new Promise((done) => {
        const speck = Object.assign(document.createElement('p'), { textContent: '.' });
        speck.setAttribute('elementtiming', 'speck');
        speck.style.cssText = 'position:fixed;inset:0 auto auto 0;margin:0;z-index:9;pointer-events:none';
        new PerformanceObserver((list, observer) => {
          const entries = list.getEntries() as (PerformanceEntry & { element: Element })[];
          const entry = entries.find(({ element }) => element === speck);
          if (!entry) return;
          observer.disconnect();
          speck.remove();
          done(entry.startTime);
        }).observe({ type: 'element' });
        document.body.append(speck);
      }),
    async idle() {
      const deadline = performance.now() + 15_000;
      do await new Promise((done) => realTimeout(done, 60));
      while (pending.size && performance.now() < deadline);
    },
    load(record) {
      const [puzzle] = probe.all();
      const result = puzzle.load(record);
      if (!result.ok) throw new Error(result.reason);
      return puzzle;
    },
  };
}
