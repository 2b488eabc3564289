/** What the element needs only after a first move: the cards, the bars of lessons and replays, sound and sharing. */
import { cardButtons, cardContent } from './cards/cards.js';
import { paintHelpPictures } from './cards/help.js';
import { paintKeepsake } from './cards/keepsake.js';
import { lessonBar, lessonButtons } from './cards/lesson-bar.js';
import { replayBar, replayButtons } from './cards/replay-bar.js';
import { LATER_SHARED } from './later-messages.js';
import type { ElementLater } from './later-parts.js';
import { readLink } from './sharing/link.js';
import { share } from './sharing/share.js';
import { Synthesizer } from './synthesizer.js';
import { cardStyles } from './ui/styles/cards.js';
import { endStyles } from './ui/styles/end.js';
import { guideStyles } from './ui/styles/guides.js';

export const later: ElementLater = {
  messages: LATER_SHARED,
  styles: [cardStyles, endStyles, guideStyles],
  buttons: (screen, commands) => [cardButtons, lessonButtons, replayButtons].flatMap((list) => list(screen, commands)),
  card: cardContent,
  lessonBar,
  replayBar,
  paintPictures(root, screen, theme) {
    paintHelpPictures(root, screen, theme);
    paintKeepsake(root, screen, theme);
  },
  soundPlayer: (own) => new Synthesizer(own),
  share,
  readLink,
};
