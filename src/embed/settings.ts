/** What a frame's address or its parent may set: the puzzle's own settings, its custom properties, and the language. */
import { quote } from '../core/shape.js';

/** Returns a function that makes the setting, or why its value is refused, or nothing if there is no such setting. */
export type SetterFor = (name: string, value: unknown) => (() => void) | string | undefined;

/** The custom properties that are not colors, each with a property that takes the same values. */
const NOT_COLORS: Readonly<Record<string, string | undefined>> = {
  '--puzzle-font': 'font-family',
  '--puzzle-font-size': 'font-size',
  '--puzzle-radius': 'border-top-left-radius',
  '--puzzle-texture': 'opacity',
};

/** These languages have one file for all their regions, so no other is looked for. English is built in. */
const SHIPPED = /^(ar|de|es|fr|ja|pt)\b/;

/** Runs a script that lies beside the frame's page, and resolves to whether it was there. */
export const loadScript = (src: string): Promise<boolean> =>
  new Promise((resolve) => {
    const onload = (): void => resolve(true);
    const onerror = (): void => resolve(false);
    try {
      document.head.append(Object.assign(document.createElement('script'), { onload, onerror, src }));
    } catch {
      // Trusted Types forbid giving a script its address, but allow this, which a sandboxed frame or a file does not.
      import(src).then(onload, onerror);
    }
  });

/** Loads the first of these files in `locales/` that is there. */
async function loadLocale(files: string[]): Promise<void> {
  for (const file of files) if (await loadScript(`./locales/${file}.js`)) return;
}

/** The direction that the address or the parent has asked for, which stands over the language's own. */
let askedDirection = '';

function setDirection(asked: string = askedDirection): void {
  askedDirection = asked;
  document.dir = asked || (/^(ar|fa|he|ur)\b/i.test(document.documentElement.lang) ? 'rtl' : 'ltr');
}

function setLanguage(lang: string): void {
  document.documentElement.lang = lang;
  const [first, ...rest] = lang.split(/[-_]/);
  const base = first.toLowerCase();
  setDirection();
  if (base !== 'en') void loadLocale(SHIPPED.test(base) || !rest.length ? [base] : [[base, ...rest].join('-'), base]);
}

const plain = (name: string): string => name.toLowerCase().replaceAll('-', '');

export function settersFor(element: HTMLElement): SetterFor {
  const { observedAttributes } = element.constructor as unknown as { observedAttributes: string[] };
  return (name, value) => {
    const text = String(value ?? '').trim();
    if (name.startsWith('--puzzle-')) {
      // A color is checked to be one, so that an address cannot make the frame fetch an image. Its `#` may be left out.
      const css = /^[\da-f]{6}$/i.test(text) ? `#${text}` : text;
      const valid = !css || CSS.supports(NOT_COLORS[name] ?? 'color', css);
      return valid ? () => element.style.setProperty(name, css) : `${quote(name)} cannot be ${quote(text)}.`;
    }
    if (plain(name) === 'lang') {
      return /^([a-z]{2,3}([-_]\w+)*)?$/i.test(text)
        ? () => setLanguage(text || 'en')
        : `lang must be a language tag, not ${quote(text)}`;
    }
    if (plain(name) === 'locale')
      return /^[\w-]+$/.test(text) ? () => loadLocale([text]) : `locale must name a file, not ${quote(text)}`;
    if (plain(name) === 'dir') return () => setDirection(text);
    // Only the puzzle's own settings pass, so an address cannot set a handler or a style.
    const attribute = [...observedAttributes, 'saved'].find((each) => plain(each) === plain(name));
    const property = attribute?.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
    return property ? () => void Reflect.set(element, property, value) : undefined;
  };
}
