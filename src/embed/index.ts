/** The page for an `<iframe>`: one puzzle that fills the frame, set by the query, with its events posted to the parent. */
import { quote } from '../core/shape.js';
import { EVENT_TYPES } from '../element/host/events.js';

/** The translations that lie beside this page. */
const LOCALES = ['de', 'es', 'fr'];

/** Any page may frame a puzzle, and a game holds nothing secret, so the parent's origin is not checked. */
function post(type: string, detail: unknown): void {
  if (parent !== window) parent.postMessage({ type, detail }, '*');
}

function show(name: string, attributes: readonly string[], query: Map<string, string>): void {
  const element = document.createElement(`puzzle-${name}`);
  for (const type of EVENT_TYPES) element.addEventListener(type, ({ detail }) => post(type, detail));
  // Only the puzzle's own attributes pass, so an address cannot set a handler or a style.
  for (const [key, value] of query) if (attributes.includes(key)) element.setAttribute(key, value);
  // Set through the CSSOM, which a content security policy allows.
  element.style.cssText = 'position:fixed;inset:0;width:100%;height:100%;--puzzle-radius:0';
  document.title = name.charAt(0).toUpperCase() + name.slice(1);
  document.body.append(element);

  const lang = query.get('lang')?.trim();
  if (!lang) return;
  document.documentElement.lang = lang;
  const locale = LOCALES.find((each) => each === lang.toLowerCase().split(/[-_]/)[0]);
  if (locale) document.head.append(Object.assign(document.createElement('script'), { src: `locales/${locale}.js` }));
}

const query = new Map([...new URLSearchParams(location.search)].map(([key, value]) => [key.toLowerCase(), value]));
const name = query.get('puzzle')?.trim().toLowerCase() ?? '';
const defined = customElements.get(`puzzle-${name}`) as { observedAttributes?: string[] } | undefined;

if (defined?.observedAttributes) show(name, defined.observedAttributes, query);
else {
  const reason = `There is no puzzle ${quote(name)}. Name one in the address, as in embed.html?puzzle=mackerel`;
  document.body.append(reason);
  post('puzzle-error', { code: 'unknown-puzzle', reason });
}
