/** Where a link's token lies in an address: in the fragment, which reaches no server, unless the site routes by that. */

/** All that follows `shoal=` in an address, if that is there. */
export function linkIn(address: string): string | undefined {
  const { hash, search } = new URL(address);
  const [, inFragment] = /[#?&]shoal=(.*)/is.exec(hash) ?? [];
  return inFragment ?? /[?&]shoal=([^&]*)/i.exec(search)?.[1];
}

export function withoutLink(address: string): string {
  const url = new URL(address);
  url.hash = url.hash.replace(/[#?&]shoal=.*/is, '');
  // The rest of the query is kept exactly as it was written.
  url.search = url.search
    .slice(1)
    .split('&')
    .filter((pair) => !/^shoal=/i.test(pair))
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
