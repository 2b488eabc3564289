/** What holds for every story: the translations are loaded, and a puzzle's events are logged as actions. */
import type { Preview } from '@storybook/web-components-vite';
import { action } from 'storybook/actions';
import { EVENT_TYPES } from '../src/element/page-events.js';
import '../stories/shared/locales.js';

for (const type of EVENT_TYPES) document.addEventListener(type, ({ detail }) => action(type)(detail));

const preview: Preview = {
  parameters: {
    controls: { disableSaveFromUI: true },
    options: {
      storySort: { order: ['Guides', ['Introduction', 'Theming', 'Controls', 'Events', 'Forms'], 'Puzzles'] },
    },
  },
};

export default preview;
