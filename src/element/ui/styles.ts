import { colorStyles } from './styles/colors.js';
import { frameStyles } from './styles/frame.js';
import { sheetStyles } from './styles/sheets.js';
import { widgetStyles } from './styles/widgets.js';

export const styles = [colorStyles, frameStyles, widgetStyles, sheetStyles];
