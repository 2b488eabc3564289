/** The narrow face that the workshop shows to a view. */
import { twinId } from './input/focus.js';
import type { Table } from './view.js';
import type { Workshop } from './workshop.js';

export function tableFor(shop: Workshop): Table {
  const refuse = (text: string): void => {
    // A lesson's own panel explains a wrong move.
    if (shop.lesson?.progress !== 'wrong' || text !== shop.t(shop.lesson.key())) shop.coach.refusal = text;
    shop.cue('bad');
    shop.say(text);
  };
  return {
    get state() {
      return shop.state;
    },
    get hint() {
      return shop.live ? (shop.lesson?.solution ?? shop.coach.hint) : undefined;
    },
    get pointed() {
      if (!shop.live) return undefined;
      return shop.device === 'keys' ? twinId(shop.focus.active) : shop.pointers.over;
    },
    get device() {
      return shop.device;
    },
    get live() {
      return shop.live;
    },
    get untimed() {
      return shop.untimed;
    },
    get ticking() {
      return shop.clock.running;
    },
    motion: shop.motion,
    play: (...moves) =>
      moves.every((move, index) => {
        const result = shop.play(move, index > 0);
        if (!result.ok) refuse(shop.translator.has(result.code) ? shop.t(result.code) : result.reason);
        return result.ok;
      }),
    t: shop.t,
    hueName: (hue) => shop.hueName(hue),
    refuse,
    say: (text) => shop.say(text),
    sound: (cue, step, delay) => shop.cue(cue, step, delay),
    confirm: (text, yes, then) => shop.open({ text, yes, then }),
    focus: (id) => shop.focus.want(id),
    update: () => shop.update(),
  };
}
