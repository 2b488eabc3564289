/** Gives the shadow root its style sheets. A sheet belongs to one document, so an element that is moved needs new ones. */
import type { CSSResult } from 'lit';
import { type Host, windowOf } from './host.js';

const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();

export function adoptStyles(host: Host, styles: readonly (CSSResult | CSSStyleSheet)[]): void {
  const known = sheets.get(host.ownerDocument) ?? new Map<string, CSSStyleSheet>();
  sheets.set(host.ownerDocument, known);
  const sheetFor = (text: string): CSSStyleSheet => {
    const sheet = known.get(text) ?? new (windowOf(host).CSSStyleSheet)();
    if (!known.has(text)) sheet.replaceSync(text);
    known.set(text, sheet);
    return sheet;
  };
  const root = host.shadowRoot;
  if (!root) return;
  // Lit's own sheets serve in the document that the script was loaded in.
  const atHome = host.ownerDocument === document;
  const wanted = styles.map((style) =>
    'cssText' in style ? (atHome && style.styleSheet) || sheetFor(style.cssText) : style,
  );
  // Sheets that the host has added stay, and stay last.
  const ours = [...known.values(), ...wanted];
  root.adoptedStyleSheets = [...wanted, ...root.adoptedStyleSheets.filter((sheet) => !ours.includes(sheet))];
}
