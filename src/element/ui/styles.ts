import { barStyles } from './styles/bars.js';
import { colorStyles } from './styles/colors.js';
import { frameStyles } from './styles/frame.js';
import { hudStyles } from './styles/hud.js';
import { sheetStyles } from './styles/sheets.js';
import { widgetStyles } from './styles/widgets.js';

export const styles = [colorStyles, frameStyles, hudStyles, barStyles, widgetStyles, sheetStyles];
