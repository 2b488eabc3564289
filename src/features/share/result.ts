/** A finished game as it is shared: a few lines of text, and a picture. */
import type { Screen } from '../../element/screen.js';
import { verdictOn } from '../../element/wording.js';
import { box } from '../../kit/paint/box.js';
import { paintLabel } from '../../kit/paint/labels.js';
import { assistsOf, starsOf } from '../common/cards.js';
import { endingOf, paintEnding, PICTURE, storyOf } from '../common/ending.js';

/** The height of the caption under the picture, in its units. */
const CAPTION = 52;

/** Which game it was. With no link, its seed lets a friend find it. */
function gameLine(screen: Screen): string {
  const { snapshot, host, t } = screen;
  const { difficulty, seed } = snapshot.game.state;
  const named = screen.lines('share-game');
  const plain = [t('level', { level: difficulty }), host.shareUrl === null && t('share-seed', { seed })];
  return [t('name'), ...(named.length ? named : plain)].filter(Boolean).join(' · ');
}

function resultLine(screen: Screen): string {
  const { snapshot, puzzle, t } = screen;
  const { state } = snapshot.game;
  const [won, total] = starsOf(screen);
  const outcome = state.outcome === 'won' ? '✅' : '❌';
  const stars = total ? '★'.repeat(won) + '☆'.repeat(total - won) : outcome;
  const result = [t('points', { count: state.score }), !state.outcome && verdictOn(state, snapshot, puzzle.rules, t)];
  return `${stars} ${result.filter(Boolean).join(' · ')}`;
}

/** A feature may tell the result its own way, as the puzzle of the day does, whose moves must stay a secret. */
export function resultText(screen: Screen): string {
  const told = screen.lines('share-result');
  const result = told.length ? told : [resultLine(screen), ...endingOf(screen).emoji(storyOf(screen))];
  return [gameLine(screen), ...result, assistsOf(screen)].filter(Boolean).join('\n');
}

/** There is none of a game whose result a feature tells, since the picture would show how it is solved. */
export async function resultPicture(screen: Screen): Promise<File[]> {
  const { theme, puzzle } = screen;
  if (!theme || screen.lines('share-result').length) return [];
  const canvas = document.createElement('canvas');
  const brush = paintEnding(canvas, screen, theme, 3, PICTURE.h + CAPTION);
  if (!brush) return [];
  brush.rect(box(0, PICTURE.h, PICTURE.w, CAPTION)).fill(theme.surface);
  paintLabel(brush, { text: gameLine(screen), box: box(10, PICTURE.h + 5, PICTURE.w - 20, 20), size: 13 });
  paintLabel(brush, { text: resultLine(screen), box: box(10, PICTURE.h + 25, PICTURE.w - 20, 20), size: 18 });
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  return blob ? [new File([blob], `${puzzle.rules.name}.png`, { type: blob.type })] : [];
}
