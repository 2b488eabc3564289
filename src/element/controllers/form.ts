/** What the browser itself is told of the game: the value for a form, and the states that CSS can select. */
import type { GameMoment } from '../../engine/changes.js';
import { memoizeLast } from '../../kit/memoize.js';
import type { Host } from './host.js';

export class FormField {
  readonly #internals?: ElementInternals;
  #record: GameMoment['record'] = () => '';

  /** The arguments are all that the value depends on, so a long record is not written out at every render. */
  readonly #submit = memoizeLast((name: string, tag: string, _state: unknown, _assists: number) => {
    const data = new FormData();
    const record = name && this.#record();
    if (name) data.set(name, record);
    // The browser hands the second value back when the visitor returns to the page.
    this.#internals?.setFormValue(data, record ? `${tag} ${record}` : null);
  });

  constructor(host: Host) {
    this.#internals = host.attachInternals?.();
  }

  /** `tag` stands for the host's settings, and comes back before the record. */
  show(
    name: string,
    tag: string,
    { state, paused, record, assists }: GameMoment & { assists: readonly string[] },
  ): void {
    this.#record = record;
    this.#submit(name, tag, state, assists.length);
    for (const [custom, on] of Object.entries({ over: state.over, paused })) {
      try {
        this.#internals?.states[on ? 'add' : 'delete'](custom);
      } catch {
        // A browser without `:state()` refuses the name, or has no such list.
      }
    }
  }
}
