/** Pearls, their thread, and the tray on the sea floor. All colors come from the theme, so a host can change them. */
import { around, box, centerOf, fade, groundOf, inset, metal, noise, paintLamplight, shade } from 'shoal-puzzles/kit';
import type { Box, Brush, Hue, Point, Room } from 'shoal-puzzles/kit';

export const PEARL_HUES: readonly Hue[] = ['red', 'blue', 'yellow', 'green', 'purple'];

export const room: Partial<Room> = {
  hud: ['#0c4750', '#06262c'],
  board: ['#a9dfd9', '#0d3a42'],
  surface: ['#effaf8', '#11414a'],
  card: ['#ffffff', '#1d5c66'],
  ink: ['#08292e', '#e9fbf9'],
  accent: ['#0a6571', '#8fe3dc'],
};

/** Each color has a mark of its own, for players who cannot tell the colors apart. */
export function paintPearl(brush: Brush, at: Point, radius: number, color: number): void {
  const hue = PEARL_HUES[color];
  const base = shade(brush.theme[hue], 0.22);
  brush.sprite(`pearl ${hue}`, around(at, radius * 2.5), () => {
    const light = { x: at.x - radius * 0.35, y: at.y - radius * 0.4 };
    const body = brush.radial(
      light,
      radius * 1.55,
      shade(base, 0.85),
      shade(base, 0.2),
      shade(base, -0.15),
      shade(base, -0.5),
    );
    const glow = { x: at.x + radius * 0.45, y: at.y + radius * 0.6 };
    brush.oval(at, radius).raise(body, radius / 7);
    brush.fill(brush.radial(glow, radius * 0.7, '#ffffff66', '#ffffff00'));
    brush.oval(light, radius * 0.24, radius * 0.15, -0.7).fill('#ffffffe0');
    brush.mark(hue, at, radius * 0.3, fade(shade(base, -0.65), brush.theme.boldMarks ? 1 : 0.4));
  });
}

export function paintThread(brush: Brush, points: readonly Point[], width: number, dash: number[] = []): void {
  brush.line(...points).stroke('#00000055', width * 1.5, dash);
  brush.stroke(shade(brush.theme.highlight, 0.4), width, dash);
}

/** Water, with ripples and bubbles. */
export function paintSea(brush: Brush, area: Box): void {
  const { board, texture } = brush.theme;
  brush.rect(area).fill(board);
  brush.layer(texture, () => {
    for (let y = 12; y < area.h; y += 26) {
      const ripple = Array.from({ length: 61 }, (_, i) => ({
        x: (area.w * i) / 60,
        y: y + Math.sin((area.w * i) / 1400 + y) * 5,
      }));
      brush.line(...ripple).stroke('#ffffff1f', 2);
      brush.oval({ x: noise(y) * area.w, y }, 2 + noise(y, 1) * 6).stroke('#ffffff66', 1.2);
    }
  });
  paintLamplight(brush, area);
}

/** A tray with a rim of shell, and a hollow for each pearl. */
export function paintTray(brush: Brush, tray: Box, places: readonly Box[]): void {
  const { radius, texture } = brush.theme;
  const lining = groundOf(brush.theme);
  const rim = inset(tray, -places[0].w * 0.2);
  brush.rect(rim, radius * 2.5).raise(metal(brush, rim, '#e3d9e6'), 5 * texture);
  brush.well(inset(tray, -places[0].w * 0.06), radius * 1.8, lining);
  for (const place of places) {
    const shadow = brush.gradient(box(place.x, place.y, 0, place.h), shade(lining, -0.45), shade(lining, 0.1));
    brush.oval(centerOf(place), place.w * 0.43).fill(shadow);
  }
}
