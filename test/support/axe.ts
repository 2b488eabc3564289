/** Runs axe on a whole page, for Node tests. */
import assert from 'node:assert/strict';
import axe from 'axe-core';

export async function assertAccessible(page, context = 'html', rules = {}) {
  await page.evaluate(axe.source);
  const violations = await page.evaluate(
    async ([within, rules]) => {
      // A card that is still fading in would fail on contrast.
      for (const { shadowRoot } of document.querySelectorAll('*')) {
        for (const animation of shadowRoot?.getAnimations() ?? []) {
          if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
        }
      }
      const found = await globalThis.axe.run(within, { rules, resultTypes: ['violations'] });
      return found.violations.map(
        ({ id, nodes }) => `${id} (${nodes.length}): ${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`,
      );
    },
    [context, rules],
  );
  assert.deepEqual(violations, []);
}
