/** `executeServerCommand('touch', { phase, x, y })`: one real finger, through Chromium's DevTools protocol. `late` stamps it so many milliseconds later. */

const TYPES = /** @type {const} */ ({ start: 'touchStart', move: 'touchMove', end: 'touchEnd', cancel: 'touchCancel' });

/** @returns {import('@web/test-runner').TestRunnerPlugin<{ phase: keyof typeof TYPES, x: number, y: number, late?: number }>} */
export function touchPlugin() {
  /**
   * A touch lasts only as long as the protocol session that began it.
   * @type {WeakMap<object, Promise<import('puppeteer-core').CDPSession>>}
   */
  const clients = new WeakMap();
  return {
    name: 'touch-command',
    async executeCommand({ command, payload, session }) {
      if (command !== 'touch') return;
      if (!payload || !Object.hasOwn(TYPES, payload.phase)) {
        throw new Error(`The phase of a touch is one of ${Object.keys(TYPES).join(', ')}.`);
      }
      const { phase, x, y, late } = payload;
      const page = /** @type {import('@web/test-runner-chrome').ChromeLauncher} */ (session.browser).getPage(
        session.id,
      );
      const client = clients.get(page) ?? page.createCDPSession();
      clients.set(page, client);
      const touchPoints = phase === 'start' || phase === 'move' ? [{ x, y }] : [];
      await (
        await client
      ).send('Input.dispatchTouchEvent', {
        type: TYPES[phase],
        touchPoints,
        timestamp: late && (Date.now() + late) / 1000,
      });
      return true;
    },
  };
}
