/** Paints a view's labels: text that is wrapped and shrunk to fit its box, in any script. */
import type { Label } from '../overlay.js';
import { inset } from './box.js';
import type { Brush } from './brush.js';
import { colorIn } from './theme.js';

const LINE_HEIGHT = 1.12;
/** A line may break after a space, or before a Japanese or Chinese character that is allowed to begin one. */
const BREAKS = /(?<= )|(?=[\u3041-\u30fa\u4e00-\u9fff])(?![ぁぃぅぇぉっゃゅょァィゥェォッャュョ])/;

function wrap(g: CanvasRenderingContext2D, text: string, width: number): string[] {
  const lines = [''];
  for (const piece of text.split(BREAKS)) {
    const longer = lines[lines.length - 1] + piece;
    if (longer !== piece && g.measureText(longer.trimEnd()).width > width) lines.push(piece);
    else lines[lines.length - 1] = longer;
  }
  return lines.map((line) => line.trimEnd());
}

/** Paints a `Label`. The element does so for a view's `labels`, so this is for text that must move or lie under art. */
export function paintLabel(brush: Brush, { text, box, size, color = 'ink', align }: Label): void {
  if (!text) return;
  brush.sprite(`label ${text} ${size} ${color} ${align}`, inset(box, 0, -3), () => {
    const { g, theme } = brush;
    let fitted = size / 0.92;
    let lines: string[];
    const overflows = (): boolean =>
      (lines.length > 1 && lines.length * fitted * LINE_HEIGHT > box.h) ||
      lines.some((line) => g.measureText(line).width > box.w);
    do {
      fitted *= 0.92;
      g.font = `700 ${fitted}px ${theme.font}`;
      lines = wrap(g, text, box.w);
    } while (fitted > 6 && overflows());

    g.fillStyle = colorIn(theme, color);
    g.textAlign = align ?? 'center';
    // Figures such as "+3" or "2×4" read from left to right in every language.
    g.direction = theme.rightToLeft && /\p{L}/u.test(text) ? 'rtl' : 'ltr';
    const x = box.x + box.w * { left: 0, center: 0.5, right: 1 }[align ?? 'center'];
    const firstBaseline = box.y + box.h / 2 + fitted * (0.36 - ((lines.length - 1) * LINE_HEIGHT) / 2);
    lines.forEach((line, i) => g.fillText(line, x, firstBaseline + i * fitted * LINE_HEIGHT));
  });
}
