/** How to play. Each picture is a real position, drawn by the puzzle's own view. */
import { html, nothing, type TemplateResult } from 'lit';
import { centerOf } from '../board/box.js';
import { Brush } from '../board/brush.js';
import { Motion } from '../board/motion.js';
import type { Theme } from '../board/theme.js';
import { stage } from '../game/lesson.js';
import type { HelpTopic } from '../puzzle.js';
import { tableFor } from '../table.js';
import type { Workshop } from '../workshop.js';
import { labelSize } from './board.js';
import { button } from './button.js';

const [WIDTH, HEIGHT] = [360, 480];

export function help(shop: Workshop): TemplateResult {
  const { t, device, puzzle } = shop;
  const { practice, paused } = shop.settings.values;
  const keys = ['controls-keys', 'shared-keys', puzzle.rules.timed && 'pause-keys', practice && 'practice-keys'];
  const controls = (name: string, text: string): TemplateResult =>
    html`<p><b>${t(`device-${name}`)}</b><br />${text}</p>`;
  return html`<p>${t('tagline')}</p>
    <div class="actions">${button({ id: 'lesson', label: t('lesson'), primary: true, disabled: paused }, () => shop.teach(0))}</div>
    <div class="topics">
      ${puzzle.help.map(
        ({ name }) =>
          html`<div><canvas aria-hidden="true" data-topic=${name}></canvas><p>${t(`help-${name}`)}</p></div>`,
      )}
    </div>
    ${device === 'keys' ? nothing : controls(device, t(`controls-${device}`))}
    ${device === 'touch' ? nothing : controls('keys', keys.flatMap((key) => (key ? t(key) : [])).join(' '))}`;
}

function paintTopic(shop: Workshop, topic: HelpTopic, canvas: HTMLCanvasElement, theme: Theme): void {
  const hint = stage(shop.puzzle, topic);
  const still = { state: hint.from, hint: hint.moves.length ? hint : undefined, motion: new Motion() };
  const view = shop.puzzle.view({ ...tableFor(shop), ...still, untimed: true, live: true });
  view.resize(WIDTH, HEIGHT);
  const { x, y, w, h } = topic.crop(view.layout);
  const ratio = Math.max(2, devicePixelRatio);
  Object.assign(canvas, { width: w * ratio, height: h * ratio });
  const g = canvas.getContext('2d');
  if (!g) return;
  g.setTransform(ratio, 0, 0, ratio, -x * ratio, -y * ratio);
  const brush = new Brush(g, theme, ratio);
  brush.layer(1, () => view.paint(brush));
  for (const label of view.labels())
    brush.text(label.text, centerOf(label.box), labelSize(label), label.color ?? theme.ink);
}

const painted = new WeakMap<HTMLCanvasElement, Theme>();

/** Call after a render. It paints the pictures that are new, or whose colors have changed. */
export function paintHelp(shop: Workshop): void {
  const theme = shop.sheet === 'help' && shop.canvas.theme;
  if (!theme) return;
  for (const topic of shop.puzzle.help) {
    const canvas = shop.find<HTMLCanvasElement>(`[data-topic="${topic.name}"]`);
    if (!canvas || painted.get(canvas) === theme) continue;
    painted.set(canvas, theme);
    paintTopic(shop, topic, canvas, theme);
  }
}
