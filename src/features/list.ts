/**
 * The features. Deleting a folder and its line here leaves a game that builds and plays. Their order is that in which they
 * are asked, so it is also the order of their buttons and of their parts of a card.
 */
import type { FeatureEntry } from '../element/feature.js';
import { attempts } from './attempts/entry.js';
import { challenges } from './challenges/entry.js';
import { daily } from './daily/entry.js';
import { endCard } from './end-card/entry.js';
import { help } from './help/entry.js';
import { hints } from './hints/entry.js';
import { lessons } from './lessons/entry.js';
import { links } from './links/entry.js';
import { menu } from './menu/entry.js';
import { picker } from './picker/entry.js';
import { progress } from './progress/entry.js';
import { replay } from './replay/entry.js';
import { saves } from './saves/entry.js';
import { share } from './share/entry.js';
import { sound } from './sound/entry.js';
import { stats } from './stats/entry.js';

export const FEATURES: readonly FeatureEntry[] = [
  saves,
  links,
  daily,
  challenges,
  attempts,
  lessons,
  hints,
  picker,
  help,
  menu,
  share,
  replay,
  stats,
  progress,
  endCard,
  sound,
];
