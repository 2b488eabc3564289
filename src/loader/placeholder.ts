/** Holds a puzzle's place until it is defined, so that the page does not shift when it arrives. */

/**
 * Gives the tags that match `waiting` the size that the element's own `:host` rules will give them. The rules have no
 * specificity, so that the page's own win.
 */
export function placeholderRules(waiting: string): string {
  const tag = `:where(${waiting}:not([hidden]))`;
  return (
    `@layer{${tag}{display:block;box-sizing:border-box;min-width:0;min-height:0;overflow:clip;` +
    'width:100%;width:-moz-available;width:-webkit-fill-available;width:stretch}' +
    `${tag}>[slot]{display:none}` +
    `${tag}::before{content:'';display:grid;grid-template-columns:minmax(0,45em);` +
    'font-size:var(--puzzle-font-size,clamp(16px,1rem,32px));' +
    'padding-top:clamp(clamp(21em,34em - (100% - 34em)*20,34em),100svh,44em)}}'
  );
}
