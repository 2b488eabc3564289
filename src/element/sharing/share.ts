/** Shares a result: by the system's share sheet, with a picture, or else by the clipboard. */
import { box } from '../../kit/paint/box.js';
import { paintLabel } from '../../kit/paint/labels.js';
import type { Theme } from '../../kit/paint/theme.js';
import { dateInWords } from '../cards/card.js';
import { assistsOf, starsOf } from '../cards/end.js';
import { paintPicture, PICTURE, storyOf } from '../cards/keepsake.js';
import type { ElementLater } from '../later-parts.js';
import type { Screen } from '../screen.js';
import { verdictOn } from '../wording.js';
import { linkFor } from './link.js';

/** The height of the caption under the picture, in its units. */
const CAPTION = 52;

/** Which game it was, and how it went. */
function headlines(screen: Screen): [game: string, result: string] {
  const { snapshot, puzzle, host, lang, t } = screen;
  const { state, date, order } = snapshot.game;
  const level = t('level', { level: state.difficulty });
  const which = order.challenge
    ? [t('challenge-number', { number: order.challenge.number }), t(`challenge-${order.challenge.name}`)]
    : date
      ? [dateInWords(date, lang), state.difficulty > 1 && level]
      : [level, host.shareUrl === null && t('share-seed', { seed: state.seed })];
  const [won, total] = starsOf(screen);
  const stars = total ? '★'.repeat(won) + '☆'.repeat(total - won) : state.outcome === 'won' ? '✅' : '❌';
  const result = [t('points', { count: state.score }), !state.outcome && verdictOn(state, puzzle.rules, t)];
  return [[t('name'), ...which].filter(Boolean).join(' · '), `${stars} ${result.filter(Boolean).join(' · ')}`];
}

async function pictureOf(screen: Screen, theme: Theme): Promise<File[]> {
  const canvas = document.createElement('canvas');
  const brush = paintPicture(canvas, screen, theme, 3, PICTURE.h + CAPTION);
  if (!brush) return [];
  brush.rect(box(0, PICTURE.h, PICTURE.w, CAPTION)).fill(theme.surface);
  headlines(screen).forEach((text, line) =>
    paintLabel(brush, { text, box: box(10, PICTURE.h + 5 + line * 20, PICTURE.w - 20, 20), size: line ? 18 : 13 }),
  );
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  return blob ? [new File([blob], `${screen.puzzle.rules.name}.png`, { type: blob.type })] : [];
}

export const share: ElementLater['share'] = async (screen, theme, allowed) => {
  const url = linkFor(screen);
  const lines = [...headlines(screen), ...(screen.later?.ending.emoji(storyOf(screen)) ?? []), assistsOf(screen)];
  const text = [...lines, url && screen.t('share-invite')].filter(Boolean).join('\n');
  if (!allowed({ text, url })) return undefined;
  const whole = url ? `${text}\n${url}` : text;
  if ('share' in navigator) {
    try {
      const files = theme ? await pictureOf(screen, theme) : [];
      await navigator.share({ text, ...(url && { url }), ...(navigator.canShare?.({ files }) && { files }) });
      return undefined;
    } catch (error) {
      // The player closed the sheet. Any other failure, as in a frame that may not share, leads on to the clipboard.
      if ((error as Error).name === 'AbortError') return undefined;
    }
  }
  try {
    await navigator.clipboard.writeText(whole);
    return 'copied';
  } catch {
    return { text: whole };
  }
};
