/** How to play. Each picture is a real position, drawn by the puzzle's own view. */
import { html, type TemplateResult } from 'lit';
import { valueOf } from '../../core/lazy.js';
import { hintFor } from '../../core/playbook.js';
import type { Feature, FeatureContext } from '../../element/feature.js';
import type { CardContent, Screen } from '../../element/screen.js';
import { buttonsAt } from '../../element/ui/button.js';
import type { Theme } from '../../kit/paint/theme.js';
import type { HelpTopic } from '../../kit/puzzle.js';
import { cardStyles } from '../common/cards.js';
import { brushFor, needsPaint, paintView, stillView } from '../common/pictures.js';
import { HELP_CARD } from './messages.js';
import { helpStyles } from './styles.js';

/** The size of the board that a picture is cut from. */
const WIDTH = 360;
const HEIGHT = 540;

function helpCard(screen: Screen, topics: readonly HelpTopic[]): CardContent {
  const { snapshot, device, host, t } = screen;
  // A puzzle need not have every one of these messages.
  const textOf = (...keys: (string | false)[]): string =>
    keys.flatMap((key) => (key && t(key) !== key ? t(key) : [])).join(' ');
  const controls = (name: string, text: string): TemplateResult | string =>
    text && html`<p><b>${t(`device-${name}`)}</b><br />${text}</p>`;
  const topic = ({ name }: HelpTopic): TemplateResult =>
    html`<div><canvas aria-hidden="true" data-topic=${name}></canvas><p>${t(`help-${name}`)}</p></div>`;
  const keys = textOf(
    'controls-keys',
    'shared-keys',
    snapshot.assistance.hasClock && 'pause-keys',
    host.practice && 'practice-keys',
  );
  const body = html`<p>${textOf('tagline')}</p>
    <div class="actions">${buttonsAt(screen, 'extra')}</div>
    <div class="topics">${topics.map(topic)}</div>
    ${device === 'keys' ? '' : controls(device, textOf(`controls-${device}`))}
    ${device === 'touch' ? '' : controls('keys', keys)}`;
  return { title: t('help'), body };
}

function paintTopic(screen: Screen, topic: HelpTopic, canvas: HTMLCanvasElement, theme: Theme): void {
  const { rules, aid } = screen.puzzle;
  const hint = hintFor(rules, topic);
  const level = topic.aid ?? aid?.levels[0];
  const shown = { state: hint.from, hint: hint.moves.length ? hint : undefined, teaching: true, aid: level };
  const view = stillView(screen, shown, WIDTH, HEIGHT);
  const brush = brushFor(canvas, topic.crop(view.layout), theme, Math.max(2, devicePixelRatio));
  if (brush) paintView(brush, view);
}

export function create({ puzzle }: FeatureContext): Feature {
  const topics = valueOf(puzzle.teaching)?.help ?? [];
  return {
    messages: HELP_CARD,
    styles: [cardStyles, helpStyles],
    card: (name, screen) => (name === 'help' ? helpCard(screen, topics) : undefined),
    rendered(root, screen) {
      const { theme, lang } = screen;
      for (const canvas of root.querySelectorAll<HTMLCanvasElement>('[data-topic]')) {
        const topic = topics.find(({ name }) => name === canvas.dataset.topic);
        if (topic && theme && needsPaint(canvas, theme, lang)) paintTopic(screen, topic, canvas, theme);
      }
    },
  };
}
