/** Where a link's token lies in an address: in the fragment, which reaches no server, unless the site routes by that. */

/** A mail program may have written `&` as `&amp;`, or `=` as `%3D`. */
const IN_FRAGMENT = /[#?&]shoal(?:=|%3D)(.*)/is;
const IN_QUERY = /^(?:amp;)?shoal(?:=|%3D)(.*)/is;

const pairsIn = ({ search }: URL): string[] => search.slice(1).split('&');

/** All that follows `shoal=` in an address, if that is there. */
export function linkIn(address: string): string | undefined {
  const url = new URL(address);
  return (IN_FRAGMENT.exec(url.hash) ??
    pairsIn(url)
      .map((pair) => IN_QUERY.exec(pair))
      .find(Boolean))?.[1];
}

export function withoutLink(address: string): string {
  const url = new URL(address);
  url.hash = url.hash.replace(IN_FRAGMENT, '');
  // The rest of the query is kept exactly as it was written.
  url.search = pairsIn(url)
    .filter((pair) => !IN_QUERY.test(pair))
    .join('&');
  return url.href;
}

/** The page's canonical address, or else its path, with its route and with no query, which may be private. */
function ownAddress({ document, location }: Window): URL {
  const canonical = document.querySelector<HTMLLinkElement>('link[rel~="canonical" i][href]')?.href;
  const url = new URL(canonical?.startsWith('http') ? canonical : location.href);
  if (!canonical?.startsWith('http')) Object.assign(url, { search: '', hash: '', username: '', password: '' });
  url.hash ||= /^#[/!][^?&]*/.exec(location.hash)?.[0] ?? '';
  return url;
}

/** There is none for a page that was opened from a disk, which no friend could open. */
export function linkTo(shareUrl: string, token: string, page: Window): string | undefined {
  const base = shareUrl ? new URL(shareUrl, page.document.baseURI) : ownAddress(page);
  if (!/^https?:$/.test(base.protocol)) return undefined;
  const url = new URL(withoutLink(base.href));
  if (url.hash) url.search += `${url.search && '&'}shoal=${token}`;
  else url.hash = `shoal=${token}`;
  return url.href;
}
