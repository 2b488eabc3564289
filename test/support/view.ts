/** A puzzle's view in Node, with no page. */
import { stillStage } from '../../src/kit/stage.js';
import { SHARED } from '../../src/kit/text/messages.js';
import { Translator } from '../../src/kit/text/translator.js';

export function translate(...tables) {
  const translator = new Translator('en', [...tables, SHARED]);
  return (key, params) => translator.t(key, params);
}

export function viewOf(View, parts, width = 360, height = 556) {
  const view = new View(stillStage({ device: 'touch', ...parts }));
  view.reset();
  view.resize(width, height);
  return view;
}

export const twinOf = (view, id) =>
  view
    .twins()
    .flatMap(({ twins }) => twins)
    .find((twin) => twin.id === id);

export const actionOf = (view, id) => view.actions().find((action) => action.id === id);

/** The sum of the signed figures in some words. */
export const signedIn = (text) =>
  (text.match(/[+−]\d+/g) ?? []).reduce((total, each) => total + Number(each.replace('−', '-')), 0);
