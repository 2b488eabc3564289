/** The list of the cards that arrive later. */
import { CLOSE } from '../../kit/icons.js';
import type { Button, CardContent, Commands, Screen } from '../screen.js';
import type { CardKind } from './card.js';
import { endCard, spentCard } from './end.js';
import { helpCard } from './help.js';
import { menuCard } from './menu.js';
import { pickerCard } from './picker.js';
import { giveUpCard, yesterdayCard } from './questions.js';
import { statsCard } from './stats.js';

/** These are opened to be looked at, and have a button that closes them. */
const CLOSABLE: Readonly<Record<string, CardKind | undefined>> = {
  menu: menuCard,
  help: helpCard,
  picker: pickerCard,
  stats: statsCard,
};
const CARDS: typeof CLOSABLE = {
  ...CLOSABLE,
  end: endCard,
  spent: spentCard,
  'give-up': giveUpCard,
  yesterday: yesterdayCard,
};

export function cardButtons(screen: Screen, commands: Commands): Button[] {
  const name = screen.snapshot.cover?.is ?? '';
  const close: Button = {
    ...{ id: 'close', label: screen.t('close'), icon: CLOSE, bare: true, place: 'inset' },
    press: () => commands.send({ type: 'close-card' }),
  };
  return [...(CLOSABLE[name] ? [close] : []), ...(CARDS[name]?.buttons(screen, commands) ?? [])];
}

export const cardContent = (screen: Screen, buttons: readonly Button[], commands: Commands): CardContent | undefined =>
  CARDS[screen.snapshot.cover?.is ?? '']?.content(screen, buttons, commands);
