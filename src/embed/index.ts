/** The page for an `<iframe>`: one puzzle that fills the frame, set by the query and by its parent, which hears its events. */
import { quote } from '../core/shape.js';
import { EVENT_TYPES } from '../element/page-events.js';
import { fail, obeyParent, post } from './parent.js';
import { loadScript, settersFor } from './settings.js';

/** Tells the element where it is framed, since each site that frames it, and each page there, has saves of its own. */
function noteParent({ dataset }: HTMLElement): void {
  if (parent === window) return;
  const referrer = document.referrer ? new URL(document.referrer) : undefined;
  const origin = location.ancestorOrigins?.[0] ?? referrer?.origin ?? 'null';
  if (origin !== location.origin) dataset.foreignParent = origin;
  if (referrer?.origin === origin) dataset.framedIn = origin + referrer.pathname;
}

/** A bare `share-url` links to the canonical address. Here that needs the settings, and nothing else of the query. */
function declareAddress(settings: [string, string][]): void {
  const href = `${location.pathname}?${new URLSearchParams(settings)}`;
  document.head.append(Object.assign(document.createElement('link'), { rel: 'canonical', href }));
}

function show(name: string, query: URLSearchParams): void {
  const element = document.createElement(`puzzle-${name}`);
  for (const type of EVENT_TYPES) element.addEventListener(type, ({ detail }) => post(type, detail));
  noteParent(element);
  // A constructed sheet needs no leave from a content security policy.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('body>*{position:fixed;inset:0;width:100%;height:100%}body>::part(frame){border-radius:0}');
  document.adoptedStyleSheets = [sheet];

  // Anything else in an address, such as a tracker's parameter, is passed over.
  const setterFor = settersFor(element);
  const shared: [string, string][] = [['puzzle', name]];
  for (const [key, value] of query) {
    const setter = key.toLowerCase() === 'saved' ? undefined : setterFor(key, value);
    if (typeof setter === 'string') fail('bad-attribute', setter);
    else setter?.();
    // A `persist` key may name a person.
    if (typeof setter === 'function') shared.push([key, key.toLowerCase() === 'persist' ? '' : value]);
  }
  declareAddress(shared);
  document.title = name.charAt(0).toUpperCase() + name.slice(1);
  document.body.append(element);
  obeyParent(element, setterFor);
}

const query = new URLSearchParams(location.search);
// A set of challenges can be longer than a server takes in a query, so it may come in the fragment.
const challenges = new URLSearchParams(location.hash.slice(1)).get('challenges');
if (challenges) query.set('challenges', challenges);
const name =
  [...query]
    .findLast(([key]) => key.toLowerCase() === 'puzzle')?.[1]
    .trim()
    .toLowerCase() ?? '';

function showOrRefuse(): void {
  if (customElements.get(`puzzle-${name}`)) return show(name, query);
  const reason = `There is no puzzle ${quote(name)}. Name one in the address, as in embed.html?puzzle=mackerel`;
  document.body.append(reason);
  fail('unknown-puzzle', reason);
}

// A puzzle from another package has its plain script beside this page.
if (customElements.get(`puzzle-${name}`) || !/^[a-z][a-z\d-]*$/.test(name)) showOrRefuse();
else void loadScript(`./puzzle-${name}.js`).then(showOrRefuse);
