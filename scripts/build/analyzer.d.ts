/** The analyzer's own types leave out its programming interface. */
declare module '@custom-elements-manifest/analyzer' {
  export const ts: typeof import('typescript');
  export function create(options: { modules: unknown[] }): import('custom-elements-manifest').Package;
}
