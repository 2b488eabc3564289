/** Real input, and ways to look at a puzzle, for the tests that run in a browser. */
import { expect, fixture, nextFrame } from '@open-wc/testing';
import { executeServerCommand, sendKeys, sendMouse } from '@web/test-runner-commands';
import { hash } from '../../src/core/random.js';
import * as elements from '../../src/puzzles/all/elements.js';
import { holdTime, letTimePass } from './fake-clock.js';

// As in a plain script, every part is at hand. The tests of the loader cover those that are not.
for (const element of Object.values(elements)) await element.preload();

export const { full: FULL, engine: ENGINE } = globalThis.SHOAL;

/** Only Chromium's driver can send touches or emulate a device's preferences. */
export const inChromium = ENGINE === 'chromium' ? it : () => {};

/** WebKit's driver lets go of the main button whichever it is told to, so another would stay down for good. */
export const withOtherButtons = ENGINE === 'webkit' ? () => {} : it;

/** The events that `mount` listens for. */
const EVENT_TYPES = ['start', 'move', 'score', 'end', 'change', 'tutorial-end', 'error'].map(
  (type) => `puzzle-${type}`,
);

/** What a puzzle's author gives the element, with all of its parts and their English. */
export function definitionOf(tag) {
  const { puzzle } = customElements.get(tag);
  const [bot, teaching, ending, set] = ['bot', 'teaching', 'ending', 'challenges'].map((part) => puzzle[part].value);
  const messages = { ...puzzle.messages, ...teaching.messages, ...ending.messages, ...set.messages };
  return { ...puzzle, ...teaching, bot, ending, challenges: set.list, messages };
}

export async function settled(el) {
  await el.updateComplete;
  await nextFrame();
  await el.updateComplete;
}

/** A puzzle in the page, started and painted. `el.heard` lists its events. Objects are written as JSON. */
export async function mount(name, attributes = {}, width = 360, types = EVENT_TYPES) {
  const holder = await fixture('<div></div>');
  holder.style.cssText = `position:absolute;left:0;top:0;width:${width}px`;
  const el = document.createElement(`puzzle-${name}`);
  for (const [key, value] of Object.entries({ seed: 'harbor', ...attributes })) {
    if (value !== null) el.setAttribute(key, typeof value === 'object' ? JSON.stringify(value) : value);
  }
  // The window of some engines is shorter than a puzzle's own height.
  el.style.maxHeight = '100vh';
  el.heard = [];
  for (const type of types) el.addEventListener(type, ({ detail }) => el.heard.push({ type, detail }));
  holder.append(el);
  await new Promise((resolve) => el.addEventListener('puzzle-start', resolve, { once: true }));
  await settled(el);
  await nextFrame();
  return el;
}

export const heard = (el, type) => el.heard.filter((event) => event.type === type).map(({ detail }) => detail);

export const find = (el, selector) => el.shadowRoot.querySelector(selector);
export const findAll = (el, selector) => [...el.shadowRoot.querySelectorAll(selector)];
export const textOf = (el, selector) => find(el, selector)?.textContent.replace(/\s+/g, ' ').trim();

/** A twin or a button, by its id. A sheet's button comes before one of the same id in the HUD. */
export function byId(el, id) {
  const found = findAll(el, `[data-twin="${id}"], [data-id="${id}"]`).at(-1);
  expect(!!found, `there is a twin or button "${id}"`).to.equal(true);
  return found;
}

export const focusedId = (el) => {
  const { twin, id } = el.shadowRoot.activeElement?.dataset ?? {};
  return twin ?? id;
};

/** What the live region said last. */
export const spoken = (el) =>
  findAll(el, '[aria-live] p')
    .map((line) => line.textContent)
    .join(' ');

/** The middle of a twin or button, in the window's pixels. A place that is already `[x, y]` is passed through. */
export function placeOf(el, target) {
  if (Array.isArray(target)) return target.map(Math.round);
  const element = byId(el, target);
  if (element.closest('.card')) element.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = element.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

/** Gives the player time to see the screen. No real time passes. */
export const unhurried = () => letTimePass(650);

const cardAppeared = (el) => Promise.all((find(el, '.sheet')?.getAnimations() ?? []).map(({ finished }) => finished));

let lastPress;

/**
 * The place to press. A person who means each press gives themselves time to see what the last one did, if the next is
 * in the same place. Nor can they press an end card that has not appeared.
 */
async function aim(el, target) {
  await cardAppeared(el);
  const place = placeOf(el, target);
  const near = lastPress?.el === el && Math.hypot(place[0] - lastPress.place[0], place[1] - lastPress.place[1]) < 26;
  if (el.state.over) letTimePass(3200);
  else if (near) unhurried();
  lastPress = { el, place };
  return place;
}

/** Two presses in one place, with no time between them however slow the machine is. It returns the record after each. */
export async function doublePress(el, device, target) {
  const [x, y] = await aim(el, target);
  const release = holdTime();
  const records = [];
  while (records.length < 2) {
    if (device === 'mouse') await sendMouse({ type: 'click', position: [x, y] });
    else for (const phase of ['start', 'end']) await executeServerCommand('touch', { phase, x, y });
    await settled(el);
    records.push(el.record);
  }
  release();
  return records;
}

export async function hover(el, target) {
  await sendMouse({ type: 'move', position: placeOf(el, target) });
  await settled(el);
}

export async function click(el, target, button = 'left') {
  await sendMouse({ type: 'click', position: await aim(el, target), button });
  await el.updateComplete;
}

/** `late` is for the end of a touch that has been held for so many milliseconds. */
export async function touch(el, phase, target, late = undefined) {
  const [x, y] = placeOf(el, target);
  await executeServerCommand('touch', { phase, x, y, late });
  await settled(el);
}

export async function tap(el, target) {
  const place = await aim(el, target);
  await touch(el, 'start', place);
  await touch(el, 'end', place);
}

/** Drags with the mouse or a finger. `end` may be `cancel` for a finger. */
export async function drag(el, device, from, to, end = 'end') {
  const [a, b] = [await aim(el, from), placeOf(el, to)];
  const along = [0.3, 0.6, 1].map((t) => a.map((value, i) => value + (b[i] - value) * t));
  if (device === 'touch') {
    await touch(el, 'start', a);
    for (const place of along) await touch(el, 'move', place);
    return touch(el, end, b);
  }
  await hover(el, a);
  await sendMouse({ type: 'down' });
  for (const place of along) await hover(el, place);
  await sendMouse({ type: 'up' });
  await settled(el);
}

/** Presses keys in turn, such as `ArrowLeft`, `Space` or `z`. */
export async function keys(el, ...names) {
  for (const press of names) {
    await sendKeys({ press });
    await el.updateComplete;
  }
}

/** Holds one key down while another is pressed. */
export async function chord(el, held, key) {
  await sendKeys({ down: held });
  await keys(el, key);
  await sendKeys({ up: held });
}

/** Moves focus to a twin or a button with Tab and the arrows alone, as a screen reader's user would. */
export async function reach(el, id) {
  const target = byId(el, id);
  const active = () => el.shadowRoot.activeElement;
  const arrived = () => (target.dataset.twin ? active()?.parentElement === target.parentElement : active() === target);
  if (!active()) find(el, '[data-id=menu]').focus();
  for (let tabs = 0; !arrived(); tabs++) {
    expect(tabs, `Tab reaches "${id}"`).to.be.below(30);
    if (active().compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING) await keys(el, 'Tab');
    else await chord(el, 'Shift', 'Tab');
  }
  // The arrow that points most toward it comes first, and from a twin that has been seen before, another.
  const tried = new Set();
  while (active() !== target) {
    const [x, y] = placeOf(el, focusedId(el));
    const [toX, toY] = placeOf(el, id);
    const pull = { ArrowLeft: x - toX, ArrowRight: toX - x, ArrowUp: y - toY, ArrowDown: toY - y };
    const arrow = Object.keys(pull)
      .sort((a, b) => pull[b] - pull[a])
      .find((key) => !tried.has(focusedId(el) + key));
    expect(arrow, `the arrows reach "${id}"`).to.be.a('string');
    tried.add(focusedId(el) + arrow);
    await keys(el, arrow);
  }
}

/** Presses a twin or a button with a device: `mouse`, `touch` or `keys`. It opens "More" for a button that is behind it. */
export async function press(el, device, id) {
  if (!find(el, `[data-twin="${id}"], [data-id="${id}"]`) && find(el, '[data-id=more]'))
    await press(el, device, 'more');
  if (device !== 'keys') return (device === 'touch' ? tap : click)(el, id);
  await cardAppeared(el);
  await reach(el, id);
  if (el.state.over) letTimePass(3200);
  await keys(el, 'Enter');
}

/** A hash of the board's pixels, on both of its layers. */
export const picture = (el) =>
  hash(
    findAll(el, '.board canvas')
      .map((canvas) => canvas.toDataURL())
      .join(),
    0,
  );

/** Waits until nothing on the canvas moves. */
export async function atRest(el) {
  for (let last, now = picture(el), same = 0; same < 8; same = now === last ? same + 1 : 0) {
    await nextFrame();
    [last, now] = [now, picture(el)];
  }
}

export function countColors(el) {
  const canvas = find(el, 'canvas');
  return new Set(new Uint32Array(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer))
    .size;
}

/** Plays whole actions of the puzzle's bot through `play`. */
export function botPlays(el, actions = Infinity) {
  for (let i = 0; i < actions && !el.state.over; i++) {
    for (const move of definitionOf(el.localName).bot(el.state)) expect(el.play(move).ok).to.equal(true);
  }
}

export async function expectAccessible(el) {
  // A sheet that is still fading in would fail on contrast.
  for (const animation of el.shadowRoot.getAnimations()) animation.finish();
  await expect(el).to.be.accessible();
}
