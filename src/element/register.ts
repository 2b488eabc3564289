/** Defines a tag unless a copy of this code has done so, or there is no registry, as on some servers. */
export function register(tag: string, element: CustomElementConstructor): void {
  if (globalThis.customElements && !customElements.get(tag)) customElements.define(tag, element);
}
