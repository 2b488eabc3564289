/** Marlin's tools, drawn in a 24 by 24 box. */
import { type Box, box, type Brush, EDGE, inset, inUnits, markOn, type Paint, paintPath } from '../../../kit/index.js';
import { dyeColor } from '../rules/tools.js';
import type { Color, Tool } from '../rules/state.js';
import { drawSquares, SPECTRUM } from './art.js';

export const RECYCLE = 'M19 4v5h-5M18.5 9A7.2 7.2 0 0 0 5 10M5 20v-5h5M5.5 15A7.2 7.2 0 0 0 19 14';
export const TOOLBOX = 'M4 9h16v10H4zM9 9V5h6v4M4 13.5h16M12 12v3';
export const DROP = 'M12 3v12M7 10l5 5 5-5M5 20h14';

const BOTTLE = 'M10 5v3.5c-3 1-5 3.3-5 6.5c0 4 3 6.5 7 6.5s7-2.5 7-6.5c0-3.2-2-5.5-5-6.5V5z';

function paintTool(brush: Brush, tool: Tool, color: Color | undefined): void {
  const { theme } = brush;
  const all = box(0, 0, 24);
  const part = (path: string, paint: Paint): void => paintPath(brush, path, paint, EDGE, 0.7);
  const steel = brush.gradient(all, '#ffffff', '#c3ccd6', '#7c8896');
  if (tool === 'scissors') {
    part('M8 16L20 2.5c0 4-5 10-10.5 14.5z', steel);
    part('M16 16L4 2.5c0 4 5 10 10.5 14.5z', steel);
    for (const x of [7, 17]) brush.oval({ x, y: 18.8 }, 2.9).stroke(EDGE, 2.8).stroke(theme.accent, 1.6);
    brush.oval({ x: 12, y: 13 }, 0.9).fill(EDGE);
  } else if (tool === 'needle') {
    part('M3 21.5L16.5 4.5c2.5-3 6 0 3.5 3z', steel);
    brush.line({ x: 17, y: 6.8 }, { x: 18.7, y: 5 }).stroke(EDGE, 1.1);
    brush.icon('M18 6c6 5-5 7-2 11s5 1 6 4', all, '#e2523f', 1.3);
  } else if (tool === 'hamper') {
    part('M5 10c0-6 7-7 8 0z', theme.red);
    part('M11 10c1-8 8-5 8 0z', theme.blue);
    part('M3.5 11l2 10h13l2-10z', brush.gradient(all, '#f0cb86', '#b9803b'));
    brush.icon('M5 14.5h14M5.5 18h13M8 11l1 10M12 11v10M16 11l-1 10', all, '#6b4118', 0.7);
    part('M3.5 9h17a1.2 1.2 0 0 1 0 2.5h-17a1.2 1.2 0 0 1 0-2.5', '#f0cb86');
  } else {
    const spectrum = brush.gradient(box(6, 0, 12, 0), ...SPECTRUM.map((hue) => theme[hue]));
    part(BOTTLE, tool === 'rainbow-dye' ? spectrum : theme[color ?? 'red']);
    part('M9 2h6l-.5 4h-5z', '#dcb279');
    brush.icon('M7.2 14c.3-1.7 1.3-2.8 2.6-3.4', all, '#ffffffaa', 1.1);
    if (!color) return;
    if (tool === 'rainbow-dye') brush.oval({ x: 12, y: 15.3 }, 4.2).fill(theme[color]).stroke('#fff', 0.8);
    brush.mark(color, { x: 12, y: 15.3 }, 2.6, markOn(theme[color]));
  }
}

/** `color` is the one chosen for a rainbow dye. */
export function drawTool(brush: Brush, tool: Tool, area: Box, color: Color | undefined = dyeColor(tool)): void {
  if (tool === 'rainbow') return drawSquares(brush, [{ x: 0, y: 0, color: tool }], () => inset(area, area.w * 0.12));
  brush.sprite(`${tool} ${color}`, area, () => inUnits(brush, area, () => paintTool(brush, tool, color)));
}
