/** Fetches the built scripts that a page turns out to need. */
import { SetError } from './sets/link.js';

/** Resolves to whether the script was there. */
export const loadScript = (src: string): Promise<boolean> =>
  new Promise((resolve) => {
    const script = Object.assign(document.createElement('script'), { src });
    script.addEventListener('load', () => resolve(true));
    script.addEventListener('error', () => resolve(false));
    document.head.append(script);
  });

export async function loadPuzzle(name: string): Promise<void> {
  if (!customElements.get(`puzzle-${name}`)) await loadScript(`dist/puzzle-${name}.js`);
  if (!customElements.get(`puzzle-${name}`)) throw new SetError('set-unknown-puzzle');
}
