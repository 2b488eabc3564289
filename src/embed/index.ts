/** The page for an `<iframe>`: one puzzle that fills the frame, set by the query and by its parent, which hears its events. */
import { quote } from '../core/shape.js';
import { EVENT_TYPES } from '../element/page-events.js';
import { fail, obeyParent, post } from './parent.js';
import { settersFor } from './settings.js';

function show(name: string, query: URLSearchParams): void {
  const element = document.createElement(`puzzle-${name}`);
  for (const type of EVENT_TYPES) element.addEventListener(type, ({ detail }) => post(type, detail));
  // One frame address may serve many pages, each of which has its own saves.
  if (parent !== window && document.referrer) {
    const { origin, pathname } = new URL(document.referrer);
    element.dataset.framedIn = origin + pathname;
  }
  // A constructed sheet needs no leave from a content security policy.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('body>*{position:fixed;inset:0;width:100%;height:100%}body>::part(frame){border-radius:0}');
  document.adoptedStyleSheets = [sheet];

  // Anything else in an address, such as a tracker's parameter, is passed over.
  const setterFor = settersFor(element);
  for (const [key, value] of query) {
    const setter = key.toLowerCase() === 'saved' ? undefined : setterFor(key, value);
    if (typeof setter === 'string') fail('bad-attribute', setter);
    else setter?.();
  }
  document.title = name.charAt(0).toUpperCase() + name.slice(1);
  document.body.append(element);
  obeyParent(element, setterFor);
}

const query = new URLSearchParams(location.search);
const name =
  [...query]
    .findLast(([key]) => key.toLowerCase() === 'puzzle')?.[1]
    .trim()
    .toLowerCase() ?? '';

if (customElements.get(`puzzle-${name}`)) show(name, query);
else {
  const reason = `There is no puzzle ${quote(name)}. Name one in the address, as in embed.html?puzzle=mackerel`;
  document.body.append(reason);
  fail('unknown-puzzle', reason);
}
