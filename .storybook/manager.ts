/** The name in Storybook's sidebar. */
import { addons } from 'storybook/manager-api';
import { create } from 'storybook/theming';

addons.setConfig({
  theme: create({ base: 'light', brandTitle: 'Shoal Puzzles', brandUrl: './', brandTarget: '_self' }),
});
