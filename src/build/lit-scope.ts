/** What a bundled copy of Lit has in place of the global object. */

type Policies = { createPolicy?(name: string, rules: object): object };

const page = self as unknown as Record<string | symbol, Policies | undefined>;

export const litPropertyMetadata = new WeakMap();

/** Under Trusted Types a policy's name may be used only once, so the scripts on a page share the first one's. */
const trustedTypes = page.trustedTypes && {
  emptyScript: Reflect.get(page.trustedTypes, 'emptyScript') as unknown,
  createPolicy: (name: string, rules: object): object | undefined =>
    (page[Symbol.for('shoal-puzzles.policy')] ??= page.trustedTypes?.createPolicy?.(name, rules)),
};

const scope = { ShadowRoot: page.ShadowRoot, trustedTypes, litPropertyMetadata };

export { scope as globalThis };
