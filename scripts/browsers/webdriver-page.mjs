/** The part of Puppeteer's page that the test runner's commands use, over WebDriver. */
import { setTimeout } from 'node:timers/promises';

/** WebDriver's code points for the keys that have names. */
const KEYS = new Map([
  ...Object.entries({ Backspace: '\ue003', Tab: '\ue004', Enter: '\ue006', Escape: '\ue00c', Space: ' ' }),
  ...Object.entries({ Shift: '\ue008', Control: '\ue009', Alt: '\ue00a', Meta: '\ue03d', Delete: '\ue017' }),
  ...Object.entries({ PageUp: '\ue00e', PageDown: '\ue00f', End: '\ue010', Home: '\ue011' }),
  ...Object.entries({ ArrowLeft: '\ue012', ArrowUp: '\ue013', ArrowRight: '\ue014', ArrowDown: '\ue015' }),
]);
const BUTTONS = ['left', 'middle', 'right'];

/** @typedef {{ button?: string }} Press */

/** @param {() => import('webdriverio').Browser} driver */
export function webdriverPage(driver) {
  /**
   * @param {string} key
   * @param {...string} types
   */
  function strike(key, ...types) {
    const value = KEYS.get(key) ?? key.replace(/^(Key|Digit)(.)$/, (_all, _kind, char) => char.toLowerCase());
    const actions = types.map((type) => ({ type, value }));
    return driver().performActions([{ type: 'key', id: 'keyboard', actions }]);
  }
  /** @param {...object} actions */
  const point = (...actions) => driver().performActions([{ type: 'pointer', id: 'mouse', actions }]);
  /** @type {(type: string, press?: Press) => object} */
  const button = (type, press) => ({ type, button: BUTTONS.indexOf(press?.button ?? 'left') });
  /** @type {(x: number, y: number) => object} */
  const to = (x, y) => ({ type: 'pointerMove', duration: 0, x, y });

  return {
    keyboard: {
      down: (/** @type {string} */ key) => strike(key, 'keyDown'),
      up: (/** @type {string} */ key) => strike(key, 'keyUp'),
      press: (/** @type {string} */ key) => strike(key, 'keyDown', 'keyUp'),
      async type(/** @type {string} */ text) {
        for (const char of text) await strike(char, 'keyDown', 'keyUp');
      },
    },
    mouse: {
      /** @type {(x: number, y: number) => Promise<void>} */
      move: (x, y) => point(to(x, y)),
      /** @type {(x: number, y: number, press?: Press) => Promise<void>} */
      click: (x, y, press) => point(to(x, y), button('pointerDown', press), button('pointerUp', press)),
      down: (/** @type {Press} */ press) => point(button('pointerDown', press)),
      up: (/** @type {Press} */ press) => point(button('pointerUp', press)),
      reset: () => driver().releaseActions(),
    },
    /**
     * WebDriver sizes the window, toolbars and all, so this corrects by what the page then measures.
     * @param {{ width: number, height: number }} viewport
     */
    async setViewport({ width, height }) {
      for (let tries = 0; tries < 5; tries++) {
        const inner = await driver().execute(() => [innerWidth, innerHeight]);
        if (inner[0] === width && inner[1] === height) return;
        const outer = await driver().getWindowRect();
        await driver().setWindowRect(null, null, outer.width + width - inner[0], outer.height + height - inner[1]);
        await setTimeout(100);
      }
    },
  };
}
