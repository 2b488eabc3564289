/** `custom-elements.json`, under a name whose types can be checked before the file is built. */
declare module 'virtual:manifest' {
  const manifest: import('custom-elements-manifest').Package;
  export default manifest;
}
