/** Turns a message's key into text in the page's language. Numbers and plurals go through `Intl`. */

/** Text with `{name}` placeholders, or one such text for each plural category of the placeholder `{count}`. */
export type Message = string | Readonly<Partial<Record<Intl.LDMLPluralRule, string>> & { other: string }>;
/** A table of messages, by their keys. */
export type Messages = Readonly<Record<string, Message | undefined>>;

/** A translation of a table of English, whole or in part. What it leaves out falls back to English. */
export type TranslationOf<English> = { readonly [Key in keyof English]?: Message };

/** A number is formatted for the language; one named `signed` always shows its sign, and `compact` is short. */
export type Params = Readonly<Record<string, string | number>>;

export class Translator {
  /** The language that is spoken, as a tag that `Intl` takes. */
  readonly lang: string;
  readonly #tables: (Messages | undefined)[];
  /** Starting `Intl` takes longer than a first paint, and whole numbers need none of it in English. */
  readonly #plain: boolean;
  /** Each text, cut so that its odd pieces are the names of its placeholders. A render asks for hundreds. */
  readonly #pieces = new Map<string, string[]>();
  #numbers?: Intl.NumberFormat;
  #compact?: Intl.NumberFormat;
  #plurals?: Intl.PluralRules;

  /** A message is taken from the first of the tables that has it. */
  constructor(lang: string, tables: (Messages | undefined)[]) {
    this.lang = validTag(lang);
    this.#plain = /^en\b/.test(this.lang);
    this.#tables = tables;
  }

  get rightToLeft(): boolean {
    return /^(ar|fa|he|ur)\b/.test(this.lang);
  }

  number(value: number): string {
    // Some kinds of English group their digits in other ways.
    if (this.#plain && Number.isSafeInteger(value) && (Math.abs(value) < 1000 || /^en(-US|-GB)?$/.test(this.lang))) {
      return String(value)
        .replace(/\B(?=(\d{3})+$)/g, ',')
        .replace('-', '−');
    }
    return (this.#numbers ??= new Intl.NumberFormat(this.lang)).format(value).replace('-', '−');
  }

  has(key: string): boolean {
    return this.#find(key) !== undefined;
  }

  t(key: string, params: Params = {}): string {
    const message = this.#find(key) ?? key;
    const text = typeof message === 'string' ? message : (message[this.#plural(Number(params.count))] ?? message.other);
    let pieces = this.#pieces.get(text);
    if (!pieces) this.#pieces.set(text, (pieces = String(text).split(/\{(\w+)\}/)));
    return pieces.reduce((all, piece, i) => all + (i % 2 ? this.#fill(piece, params[piece] ?? `{${piece}}`) : piece));
  }

  #fill(name: string, value: string | number): string {
    if (name === 'compact') {
      return (this.#compact ??= new Intl.NumberFormat(this.lang, { notation: 'compact' })).format(Number(value));
    }
    if (typeof value === 'string') return value;
    const figure = (name === 'signed' && value > 0 ? '+' : '') + this.number(value);
    // In text that runs from right to left, a sign would otherwise move to the far side of its figure.
    return this.rightToLeft && /^\D/.test(figure) ? `\u2066${figure}\u2069` : figure;
  }

  #plural(count: number): Intl.LDMLPluralRule {
    if (this.#plain) return Math.abs(count) === 1 ? 'one' : 'other';
    // Arabic says “one” and “two” by the noun alone, which would lose the sign.
    if (count < 0 && this.rightToLeft) return 'other';
    return (this.#plurals ??= new Intl.PluralRules(this.lang)).select(count);
  }

  #find(key: string): Message | undefined {
    return this.#tables.find((table) => table?.[key] && Object.hasOwn(table, key))?.[key];
  }
}

/** `Intl` throws on a tag such as `de_AT` or `de-`, which pages do write. */
function validTag(lang: string): string {
  if (lang === 'en') return lang;
  try {
    return Intl.getCanonicalLocales(lang.replaceAll('_', '-'))[0] ?? 'en';
  } catch {
    return /^[a-z]{2,3}\b/i.exec(lang)?.[0].toLowerCase() ?? 'en';
  }
}
