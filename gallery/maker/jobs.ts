/** What the page asks of the solver's worker, and what it hears back. */
import type { Day } from '../../src/core/days/bank.js';
import type { Settings } from '../../src/core/rules.js';
import type { Solution } from '../../src/core/solver/solve.js';

export type Job =
  | { readonly type: 'solve'; readonly puzzle: string; readonly settings: Settings }
  | { readonly type: 'suggest'; readonly puzzle: string; readonly seed: string; readonly grade: number };

export type Report =
  | { readonly type: 'progress' | 'solved'; readonly solution: Solution }
  | { readonly type: 'suggested'; readonly day: Day }
  | { readonly type: 'failed' };

/** A worker that does one job at a time. A job cannot be interrupted, so to stop one is to end its worker. */
export class JobRunner {
  #worker?: Worker;
  #isBusy = false;

  get isBusy(): boolean {
    return this.#isBusy;
  }

  run(job: Job, hear: (report: Report) => void): void {
    this.stop();
    const pass = (report: Report): void => {
      // A worker that has failed may never have loaded, so it is not used again.
      if (report.type === 'failed') this.stop();
      this.#isBusy = report.type === 'progress';
      hear(report);
    };
    try {
      this.#worker ??= new Worker('solver.js');
    } catch {
      // A page that was opened from a disk may start no worker.
      return pass({ type: 'failed' });
    }
    this.#isBusy = true;
    this.#worker.onmessage = ({ data }: MessageEvent<Report>) => pass(data);
    this.#worker.onerror = () => pass({ type: 'failed' });
    this.#worker.postMessage(job);
  }

  stop(): void {
    if (!this.#isBusy || !this.#worker) return;
    this.#worker.onmessage = null;
    this.#worker.terminate();
    this.#worker = undefined;
    this.#isBusy = false;
  }
}
