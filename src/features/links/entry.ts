import { lazy } from '../../core/lazy.js';
import type { FeatureContext, FeatureEntry } from '../../element/feature.js';

const hasLink = ({ ports }: FeatureContext): boolean => /\bshoal(=|%3D)/i.test(ports.window().location.href);

export const links: FeatureEntry = {
  code: lazy(() => import('./links.js')),
  beforeDeal: ({ shareUrl }, context) => shareUrl !== null && hasLink(context),
  optional: true,
  offers: ['link'],
  wanted: ({ settings, game }, context) =>
    settings.shareUrl !== null && (game.nearsEnd || !!game.rival || hasLink(context)),
};
