/** A thing that is fetched when it is first needed, and is then at hand for every element on the page. */
export class Lazy<T> {
  readonly #fetch: () => Promise<T>;
  #value?: T;

  constructor(fetch: () => Promise<T>) {
    this.#fetch = fetch;
  }

  /** The thing, once it has arrived. */
  get value(): T | undefined {
    return this.#value;
  }

  async load(): Promise<T> {
    return (this.#value ??= await this.#fetch());
  }
}

/** A part of a puzzle: the thing itself, or `lazy` round the way to fetch it. */
export type Part<T> = T | Lazy<T>;

/** Marks a part that a first move does not need, as in `lazy(() => import('./teaching.js'))`. */
export const lazy = <T>(fetch: () => Promise<T>): Lazy<T> => new Lazy(fetch);

/** A part, if the puzzle has it and it has arrived. */
export const valueOf = <T>(part: Part<T> | undefined): T | undefined => (part instanceof Lazy ? part.value : part);
