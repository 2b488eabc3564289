/** The tools, and the variants of the one in hand. Each row is a group of radio buttons, so the arrows move along it. */
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';
import { replaced } from '../../src/core/lists.js';
import { brushFor, needsPaint } from '../../src/features/common/pictures.js';
import { box, inset } from '../../src/kit/paint/box.js';
import type { Theme } from '../../src/kit/paint/theme.js';
import { ERASER, icon } from '../icons.js';
import { t } from '../words.js';
import type { Hand } from './hand.js';
import type { Scene } from './scene.js';

const SWATCH = box(0, 0, 44);

export interface PaletteParts {
  readonly scene: Scene;
  readonly hand: Hand;
  readonly theme: Theme;
  redraw(): void;
}

function swatch({ scene, theme }: PaletteParts, tool: number, picked: readonly number[], choice?: number): unknown {
  const { paint, choices } = scene.tools[tool];
  if (!paint) return nothing;
  const subject = JSON.stringify([tool, picked, choice, choices]);
  function painter(canvas?: Element): void {
    if (!(canvas instanceof HTMLCanvasElement) || !needsPaint(canvas, theme, subject)) return;
    const brush = brushFor(canvas, SWATCH, theme, Math.max(2, Math.ceil(devicePixelRatio)));
    if (brush) paint?.(brush, inset(SWATCH, 3), picked, choice);
  }
  return html`<canvas aria-hidden="true" ${ref(painter)}></canvas>`;
}

function option(group: string, name: string, isChosen: boolean, choose: () => void, face: unknown): TemplateResult {
  return html`<label class="option" title=${name}>
    <input type="radio" name=${group} aria-label=${name} .checked=${live(isChosen)} @change=${choose} />${face}
  </label>`;
}

function toolRow(parts: PaletteParts): TemplateResult {
  const { scene, hand, redraw } = parts;
  function take(tool: number, isErasing: boolean): void {
    hand.tool = tool;
    hand.isErasing = isErasing;
    redraw();
  }
  const tools = scene.tools.map(({ name }, index) => {
    const face = html`${swatch(parts, index, hand.picked(scene.tools, index))}<span>${name}</span>`;
    return option('tool', name, index === hand.tool && !hand.isErasing, () => take(index, false), face);
  });
  const eraser = option(
    'tool',
    t('erase'),
    hand.isErasing,
    () => take(hand.tool, true),
    html`${icon(ERASER)}<span>${t('erase')}</span>`,
  );
  return html`<div class="options tools" role="radiogroup" aria-label=${t('tools')}>${eraser}${tools}</div>`;
}

function choiceRows(parts: PaletteParts): TemplateResult[] {
  const { scene, hand, redraw } = parts;
  const { choices = [], paint } = scene.tools[hand.tool];
  const picked = hand.picked(scene.tools);
  return choices.map(({ name, variants, inWords }, choice) => {
    const options = variants.map((variant, index) => {
      const face =
        inWords || !paint
          ? html`<span>${variant}</span>`
          : swatch(parts, hand.tool, replaced(picked, choice, index), choice);
      function choose(): void {
        hand.pick(choice, index);
        redraw();
      }
      return option(`choice-${choice}`, variant, index === picked[choice], choose, face);
    });
    return html`<div class="options" role="radiogroup" aria-label=${name}><b aria-hidden="true">${name}</b>${options}</div>`;
  });
}

export function palette(parts: PaletteParts): TemplateResult {
  if (!parts.scene.tools.length) return html`<p class="aside">${t('no-tools')}</p>`;
  return html`${toolRow(parts)}${parts.hand.isErasing ? nothing : choiceRows(parts)}
    <p class="aside">${t(parts.hand.isErasing ? 'how-to-erase' : 'how-to-paint')}</p>`;
}
