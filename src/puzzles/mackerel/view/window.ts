/** The window behind the loom, through which the sun sets over the sea. The cloth hides more of it as it grows. */
import { range } from '../../../core/index.js';
import { type Box, box, Brush, fade, inUnits, mix, noise, paintPath, shade } from '../../../kit/index.js';

/** The horizon, as a share of the window's height. */
const HORIZON = 0.4;
const BOAT = 'M11 2v15H3q5-6 8-15zM13 6q5 5 7 11h-7zM3 19h18l-3 3H6z';

export function paintWindow(brush: Brush, area: Box): void {
  const { x, y, w, h } = area;
  const { accent, board, orange, highlight, dark } = brush.theme;
  const dusk = dark ? mix(board, accent, 0.2) : shade(accent, -0.1);
  const night = shade(dusk, -0.6);
  const sky = box(x, y, w, h * HORIZON);
  const sea = box(x, y + sky.h, w, h - sky.h);
  const sun = { x: x + w * 0.36, y: sea.y - h * 0.03 };
  const glow = mix(orange, dusk, dark ? 0.45 : 0.15);
  brush.clip(area);
  brush.rect(sky).fill(brush.gradient({ ...sky, w: 0 }, night, dusk, mix(dusk, glow, 0.5), glow));
  brush.oval(sun, w * 0.13).fill(shade(highlight, 0.25));
  for (const star of range(14))
    brush.oval({ x: x + noise(star, 1) * w, y: y + noise(star, 2) * sky.h * 0.5 }, 1).fill('#ffffffb0');
  brush.rect(sea).fill(brush.gradient({ ...sea, w: 0 }, dusk, night, night));
  for (const wave of range(9)) {
    const glint = { x: sun.x + (noise(wave) - 0.5) * w * 0.1, y: sea.y + 4 + wave * h * 0.026 };
    brush.oval(glint, w * (0.15 - wave * 0.012), h * 0.004).fill(fade(highlight, 0.75 - wave * 0.07));
  }
  inUnits(brush, box(x + w * 0.66, sea.y - w * 0.12, w * 0.15), () => paintPath(brush, BOAT, night, night));
}
