/** Storybook's build. Stories run on the source, and their reference comes from the manifest that `npm run build` writes. */
import type { StorybookConfig } from '@storybook/web-components-vite';
import { mergeConfig } from 'vite';
import { fromRoot } from '../scripts/project.mjs';

const config: StorybookConfig = {
  framework: '@storybook/web-components-vite',
  stories: ['../stories/**/*.mdx', '../stories/**/*.stories.ts'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { sidebarOnboardingChecklist: false, backgrounds: false, interactions: false },
  viteFinal: (vite) =>
    mergeConfig(vite, {
      resolve: {
        alias: {
          'virtual:manifest': fromRoot('custom-elements.json'),
          // The outside puzzle imports the kit by the package's name.
          'shoal-puzzles/kit': fromRoot('src/kit/index.ts'),
          'shoal-puzzles/rules': fromRoot('src/core/index.ts'),
        },
      },
      // Storybook imports this. Left out of the dev server's bundle, it would load a second Lit.
      optimizeDeps: { include: ['lit/directive-helpers.js'] },
      // Storybook's own chunks are this large.
      build: { chunkSizeWarningLimit: 2000, reportCompressedSize: false },
    }),
};

export default config;
