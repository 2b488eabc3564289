/** The element's own buttons: the view's, undo and redo, pause, and those of the cards that need no feature. */
import { CLOSE, PAUSE, PLAY, REDO, RIGHT, TURN, UNDO } from '../kit/icons.js';
import type { Reply } from '../kit/input.js';
import type { Button, Screen } from './screen.js';

/** The row under the board holds the main button and this many others, of which "More" is one. */
const OTHERS = 3;

/** `act` gives the view a press of one of its own buttons. */
export function viewButtons({ snapshot, view }: Screen, act: (press: () => Reply, folded: boolean) => void): Button[] {
  const isWatching = snapshot.scene && !snapshot.scene.teaching;
  const actions = isWatching ? [] : view.actions();
  const others = actions.filter(({ primary }) => !primary);
  // A row that would hold nothing but "More" shows what lies behind it instead.
  const allFit = others.length <= OTHERS && others.every(({ more }) => !!more === !!others[0].more);
  const inRow = allFit ? others : others.filter(({ more }) => !more).slice(0, OTHERS - 1);
  return actions.map((action) => {
    // The clock may change the board before the press counts, so the action is looked up afresh.
    const press = (): Reply =>
      view
        .actions()
        .find(({ id, disabled }) => id === action.id && !disabled)
        ?.press();
    const more = !action.primary && !inRow.includes(action);
    const disabled = action.disabled || !snapshot.live;
    return { ...action, place: 'controls', disabled, more, press: () => act(press, more && !action.repeats) };
  });
}

export function undoButtons({ snapshot: { assistance, game, scene, card }, send, t }: Screen): Button[] {
  if (!assistance.mayUndo) return [];
  const undo = {
    id: 'undo',
    label: t('undo'),
    icon: UNDO,
    disabled: !game.canUndo,
    press: () => send({ type: 'undo' }),
  };
  const redo = {
    id: 'redo',
    label: t('redo'),
    icon: REDO,
    disabled: !game.canRedo,
    press: () => send({ type: 'redo' }),
  };
  // The end card lies over their usual place.
  if (card?.name === 'end' && !scene) return [undo, redo].map((each) => ({ ...each, place: 'extra' }));
  return [undo, redo].map((each) => ({ ...each, place: 'advice', bare: true }));
}

export function pauseButton({ snapshot: { assistance, clock, locked }, send, t }: Screen): Button[] {
  if (!assistance.hasClock || assistance.untimed) return [];
  const id = clock.pause ? 'resume' : 'pause';
  const press = (): void => send({ type: clock.pause ? 'start-clock' : 'pause-clock' });
  const icon = clock.pause ? PLAY : PAUSE;
  return [{ id, label: t(id), icon, key: 'p', place: 'header', bare: true, disabled: !clock.applies || locked, press }];
}

/** A card that was opened can be closed, even if its content has not arrived. */
export function closeButton({ snapshot: { card }, send, t }: Screen): Button[] {
  if (!card?.opened || card.question) return [];
  const press = (): void => send({ type: 'close-card' });
  return [{ id: 'close', label: t('close'), icon: CLOSE, bare: true, place: 'inset', press }];
}

/** A button that opens a card, and in the header closes it again. */
export function openerOf({ snapshot, send, t }: Screen, name: string, place: Button['place'], icon?: string): Button {
  const press = (): void =>
    send(snapshot.card?.name === name ? { type: 'close-card' } : { type: 'open-card', card: { name } });
  return { id: name, label: t(name), icon, place, bare: place === 'header', expects: name, press };
}

/** The way to another game, from a card that ends one. */
export function againButton({ snapshot: { card, game, locked }, restart, t }: Screen): Button[] {
  if (card?.name !== 'end' && card?.name !== 'spent') return [];
  const common = { place: 'next', costly: true, disabled: locked, press: restart } as const;
  if (game.outdated) return [{ ...common, id: 'today', label: t('today'), icon: RIGHT }];
  if (game.last) return [];
  const label = t(game.state.outcome === 'lost' ? 'try-again' : 'play-again');
  // Three stars cannot be bettered.
  return [{ ...common, id: 'play-again', label, icon: TURN, place: game.stars === 3 ? 'extra' : 'next' }];
}

export function cardButtons({ snapshot: { card, locked }, missing, send, t }: Screen): Button[] {
  const main = { place: 'card', primary: true } as const;
  const close = (): void => send({ type: 'close-card' });
  if (card?.name === 'paused') {
    const resume = (): void => send({ type: 'start-clock' });
    return locked ? [] : [{ ...main, id: 'resume', label: t('resume'), icon: PLAY, press: resume }];
  }
  if (card?.question) {
    const { yes, agreed } = card.question;
    const agree = (): void => {
      close();
      agreed();
    };
    return [
      { ...main, id: 'yes', label: yes, disabled: locked, press: agree },
      { id: 'cancel', label: t('cancel'), place: 'card', press: close },
    ];
  }
  if (!card || !missing) return [];
  return [{ id: 'retry', label: t('retry'), icon: TURN, place: 'inset', press: () => send({ type: 'retry' }) }];
}
