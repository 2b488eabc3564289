/** The element's own two questions. */
import type { CardKind } from './card.js';

export const giveUpCard: CardKind = {
  buttons: ({ t, snapshot }, { send, restart }) => [
    {
      ...{ id: 'yes', label: t('new-game'), place: 'card', primary: true, disabled: snapshot.locked },
      press() {
        send({ type: 'close-card' });
        restart();
      },
    },
    { id: 'cancel', label: t('cancel'), place: 'card', press: () => send({ type: 'close-card' }) },
  ],
  content: ({ t }) => ({ title: t('new-game-question') }),
};

export const yesterdayCard: CardKind = {
  buttons: ({ t }, { send }) => [
    {
      id: 'finish-yesterday',
      label: t('finish-yesterday'),
      place: 'card',
      primary: true,
      press: () => send({ type: 'finish-yesterday' }),
    },
    { id: 'today', label: t('today'), place: 'card', press: () => send({ type: 'close-card' }) },
  ],
  content: ({ t }) => ({ title: t('yesterday') }),
};
