/** The other browser tests trust the runner to give real input. These show that it does, in each engine. */
import { expect, fixture, html } from '@open-wc/testing';
import { emulateMedia, executeServerCommand, sendKeys, sendMouse, setViewport } from '@web/test-runner-commands';
import { dailySeed } from '../../src/core/daily.js';

const inChromium = globalThis.SHOAL.engine === 'chromium' ? it : it.skip;

async function listen(describe, ...types) {
  const style = 'position: fixed; left: 0; top: 0; width: 200px; height: 200px; touch-action: none';
  const pad = await fixture<HTMLElement>(html`<div tabindex="0" style=${style}></div>`);
  const heard = [];
  for (const type of types) pad.addEventListener(type, (event) => event.isTrusted && heard.push(describe(event)));
  pad.focus();
  return heard;
}
const pointer = (event) => `${event.type} ${event.pointerType} ${event.clientX},${event.clientY}`;

describe('the test runner', () => {
  it('loads the source, in a viewport that tests can change', async () => {
    expect(dailySeed('2027-01-31')).to.equal('daily-2027-01-31');
    expect([innerWidth, innerHeight]).to.eql([1000, 800]);
    await setViewport({ width: 700, height: 500 });
    expect([innerWidth, innerHeight]).to.eql([700, 500]);
  });

  it('clicks and drags with a real mouse', async () => {
    const heard = await listen(pointer, 'pointerdown', 'pointerup');
    await sendMouse({ type: 'click', position: [20, 30] });
    await sendMouse({ type: 'down' });
    await sendMouse({ type: 'move', position: [90, 80] });
    await sendMouse({ type: 'up' });
    const [down, up] = ['pointerdown mouse 20,30', 'pointerup mouse 20,30'];
    expect(heard).to.eql([down, up, down, 'pointerup mouse 90,80']);
  });

  it('presses and holds real keys', async () => {
    const heard = await listen((event) => (event.ctrlKey ? '^' : '') + event.key, 'keydown');
    for (const press of ['ArrowLeft', 'Enter', 'Space', 'Escape', 'r']) await sendKeys({ press });
    await sendKeys({ down: 'Control' });
    await sendKeys({ press: 'z' });
    await sendKeys({ up: 'Control' });
    await sendKeys({ type: 'a?' });
    const keys = heard.filter((key) => !/Control|Shift/.test(key));
    expect(keys).to.eql(['ArrowLeft', 'Enter', ' ', 'Escape', 'r', '^z', 'a', '?']);
  });

  inChromium('taps and drags with a real finger', async () => {
    const heard = await listen(pointer, 'pointerdown', 'pointerup');
    await executeServerCommand('touch', { phase: 'start', x: 20, y: 30 });
    await executeServerCommand('touch', { phase: 'move', x: 90, y: 80 });
    await executeServerCommand('touch', { phase: 'end' });
    expect(heard).to.eql(['pointerdown touch 20,30', 'pointerup touch 90,80']);
  });

  inChromium('emulates media', async () => {
    await emulateMedia({ colorScheme: 'dark' });
    expect(matchMedia('(prefers-color-scheme: dark)').matches).to.be.true;
  });
});
