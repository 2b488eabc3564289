/** How to play. Each picture is a real position, drawn by the puzzle's own view. */
import { html, nothing, type TemplateResult } from 'lit';
import { hintFor } from '../../core/playbook.js';
import { Brush } from '../../kit/paint/brush.js';
import { paintLabel } from '../../kit/paint/labels.js';
import type { Theme } from '../../kit/paint/theme.js';
import type { HelpTopic } from '../../kit/puzzle.js';
import { stillStage } from '../../kit/stage.js';
import type { Screen } from '../screen.js';
import { type CardKind, insetButtons, lessonOpeners, needsPaint } from './card.js';

const [WIDTH, HEIGHT] = [360, 540];

export const helpCard: CardKind = {
  buttons: (screen, commands) => lessonOpeners(screen, commands).map((each, index) => ({ ...each, primary: !index })),

  content({ t, device, later, host, snapshot }, buttons) {
    const keys = [
      'controls-keys',
      'shared-keys',
      snapshot.clock.exists && 'pause-keys',
      host.practice && 'practice-keys',
    ];
    const controls = (name: string, text: string): TemplateResult =>
      html`<p><b>${t(`device-${name}`)}</b><br />${text}</p>`;
    const topic = ({ name }: HelpTopic): TemplateResult =>
      html`<div><canvas aria-hidden="true" data-topic=${name}></canvas><p>${t(`help-${name}`)}</p></div>`;
    const body = html`<p>${t('tagline')}</p>
      <div class="actions">${insetButtons(buttons, (id) => id !== 'close')}</div>
      <div class="topics">${later?.help.map(topic)}</div>
      ${device === 'keys' ? nothing : controls(device, t(`controls-${device}`))}
      ${device === 'touch' ? nothing : controls('keys', keys.flatMap((key) => (key ? t(key) : [])).join(' '))}`;
    return { title: t('help'), body };
  },
};

function paintTopic({ puzzle, t, snapshot }: Screen, topic: HelpTopic, canvas: HTMLCanvasElement, theme: Theme): void {
  const hint = hintFor(puzzle.rules, topic);
  const guidance = topic.guidance ?? puzzle.guidance?.levels[0];
  const shown = { state: hint.from, hint: hint.moves.length ? hint : undefined, teaching: true };
  const view = puzzle.view(stillStage({ ...shown, t, guidance, clockSpeed: snapshot.clock.speed }));
  view.resize(WIDTH, HEIGHT);
  const { x, y, w, h } = topic.crop(view.layout);
  const ratio = Math.max(2, devicePixelRatio);
  Object.assign(canvas, { width: w * ratio, height: h * ratio });
  const g = canvas.getContext('2d');
  if (!g) return;
  g.setTransform(ratio, 0, 0, ratio, -x * ratio, -y * ratio);
  const brush = new Brush(g, theme, ratio);
  brush.layer(1, () => view.paintStill(brush));
  brush.layer(1, () => view.paint(brush));
  for (const label of view.labels()) paintLabel(brush, label);
}

export function paintHelpPictures(root: ParentNode, screen: Screen, theme: Theme): void {
  for (const canvas of root.querySelectorAll<HTMLCanvasElement>('[data-topic]')) {
    const topic = screen.later?.help.find(({ name }) => name === canvas.dataset.topic);
    if (topic && needsPaint(canvas, theme, screen.lang)) paintTopic(screen, topic, canvas, theme);
  }
}
