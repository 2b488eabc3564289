/** The buttons that a first move may need: the header's, the view's own, and those of a question and of the pause cover. */
import { GRID, HELP, HINT, MENU, PAUSE, PLAY, REDO, UNDO } from '../kit/icons.js';
import type { Button, Commands, Screen } from './screen.js';

function headerButtons({ snapshot, host, t }: Screen, { send }: Commands): Button[] {
  const { cover, clock, locked, untimed } = snapshot;
  const opener = (is: 'picker' | 'help' | 'menu', icon: string): Button => ({
    ...{ id: is, label: t(is), icon, place: 'header', bare: true },
    press: () => send(cover?.is === is ? { type: 'close-card' } : { type: 'open-card', card: { is } }),
  });
  const id = clock.pause ? 'resume' : 'pause';
  const pause: Button = {
    ...{ id, label: t(id), icon: clock.pause ? PLAY : PAUSE, place: 'header', bare: true },
    disabled: !clock.applies || locked,
    press: () => send({ type: clock.pause ? 'start-clock' : 'pause-clock' }),
  };
  return [
    ...(clock.exists && !untimed ? [pause] : []),
    ...(host.picker ? [{ ...opener('picker', GRID), disabled: locked }] : []),
    opener('help', HELP),
    opener('menu', MENU),
  ];
}

function adviceButtons({ snapshot, host, view, t }: Screen, { send }: Commands): Button[] {
  const { game, practicing, novice, live, mode } = snapshot;
  const practice = (type: 'undo' | 'redo' | 'hint', icon: string, possible: boolean): Button => ({
    ...{ id: type, label: t(type), icon, place: 'advice', bare: true },
    disabled: !practicing || !possible,
    press: () => send({ type }),
  });
  const learn: Button = {
    ...{ id: 'learn', label: t('lesson-short'), place: 'advice', disabled: !live },
    press: () => send({ type: 'open-lesson', name: view.lesson?.() ?? 'lesson' }),
  };
  return [
    ...(novice && mode.is === 'game' && !game.state.over ? [learn] : []),
    ...(host.practice
      ? [
          practice('undo', UNDO, game.canUndo),
          practice('redo', REDO, game.canRedo),
          practice('hint', HINT, !game.state.over),
        ]
      : []),
  ];
}

/** The row holds the main button and this many others, of which "More" is one. */
const OTHERS = 3;

function viewButtons({ snapshot, view }: Screen, { act, setLocal }: Commands): Button[] {
  const actions = snapshot.mode.is === 'replay' ? [] : view.actions();
  const others = actions.filter(({ disabled, primary }) => !disabled && !primary);
  // A row that would hold nothing but "More" shows what lies behind it instead.
  const inRow =
    others.every(({ more }) => more) && others.length <= OTHERS ? others : others.filter(({ more }) => !more);
  const room = inRow.length === others.length && others.length <= OTHERS ? OTHERS : OTHERS - 1;
  return actions.map((action) => ({
    ...action,
    place: 'controls',
    disabled: action.disabled || !snapshot.live,
    more: !action.primary && !inRow.slice(0, room).includes(action),
    press: () => {
      if (action.more && !action.repeats) setLocal({ moreOpen: false });
      // The clock may change the board before the press counts, so the action is looked up afresh.
      act(() =>
        view
          .actions()
          .find(({ id, disabled }) => id === action.id && !disabled)
          ?.press(),
      );
    },
  }));
}

function coverButtons({ snapshot: { cover, locked }, t }: Screen, { send }: Commands): Button[] {
  const place = 'card';
  if (cover?.is === 'paused' && !locked) {
    return [
      {
        id: 'resume',
        label: t('resume'),
        icon: PLAY,
        place,
        primary: true,
        press: () => send({ type: 'start-clock' }),
      },
    ];
  }
  if (cover?.is !== 'question') return [];
  return [
    {
      id: 'yes',
      label: cover.yes,
      place,
      primary: true,
      disabled: locked,
      press: () => send({ type: 'play', moves: cover.moves }),
    },
    { id: 'cancel', label: t('cancel'), place, press: () => send({ type: 'close-card' }) },
  ];
}

export const buttonsFor = (screen: Screen, commands: Commands): Button[] =>
  [viewButtons, adviceButtons, headerButtons, coverButtons].flatMap((list) => list(screen, commands));
