/** The messages between the frame and its parent. */
import { causeOf, isObject, quote } from '../core/shape.js';
import type { SetterFor } from './settings.js';

const METHODS = [
  'play',
  'perform',
  'restart',
  'undo',
  'redo',
  'showHint',
  'load',
  'replay',
  'startClock',
  'pauseClock',
  'resumeClock',
  'focus',
  'exportProgress',
  'importProgress',
];
/** These are read by the same message as a method is called by. */
const READ_ONLY = ['state', 'score', 'record', 'stats', 'actions'];

/** Any page may frame a puzzle, and sees only the games that were played inside its own site, so the parent's origin is not checked. */
export function post(type: string, detail: unknown): void {
  if (parent !== window) parent.postMessage({ type, detail }, '*');
}

export const fail = (code: string, reason: string): void => post('puzzle-error', { code, reason });

/** Sets all of the settings or, if one is unknown, none. */
function set(settings: unknown, setterFor: SetterFor): void {
  if (!isObject(settings)) return fail('bad-command', 'puzzle-set must have an object of settings.');
  const setters = Object.entries(settings).map(
    ([name, value]) => setterFor(name, value) ?? `There is no setting ${quote(name)}.`,
  );
  const fault = setters.find((setter) => typeof setter === 'string');
  if (fault) return fail('bad-command', fault);
  for (const setter of setters) if (typeof setter === 'function') setter();
}

function call(element: HTMLElement, { method, args = [], id }: Record<string, unknown>): void {
  if (typeof method !== 'string' || ![...METHODS, ...READ_ONLY].includes(method)) {
    return fail('bad-command', `There is no method ${quote(String(method))}. There are ${METHODS.join(', ')}.`);
  }
  if (!Array.isArray(args)) return fail('bad-command', 'The args of puzzle-call must be a list.');
  const member: unknown = Reflect.get(element, method);
  const result: unknown = typeof member === 'function' ? Reflect.apply(member, element, args) : member;
  const answer = (value: unknown): void => post('puzzle-result', { id, method, result: value });
  if (result instanceof Promise) result.then(answer, (error: unknown) => fail('bad-command', causeOf(error)));
  else answer(result);
}

export function obeyParent(element: HTMLElement, setterFor: SetterFor): void {
  addEventListener('message', ({ source, data }: MessageEvent<unknown>) => {
    if (source !== parent || parent === window || !isObject(data)) return;
    if (data.type === 'puzzle-set') set(data.settings, setterFor);
    else if (data.type === 'puzzle-call') call(element, data);
    else if (typeof data.type === 'string' && data.type.startsWith('puzzle-')) {
      fail('bad-command', `A frame takes puzzle-set and puzzle-call, not ${quote(data.type)}.`);
    }
  });
}
