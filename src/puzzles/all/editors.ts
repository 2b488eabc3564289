// The build writes this file from src/puzzles/list.json. Do not edit it.
import { editor as mackerel } from '../mackerel/editor/index.js';
import { editor as mullet } from '../mullet/editor/index.js';
import { editor as marlin } from '../marlin/editor/index.js';
import { editor as mako } from '../mako/editor/index.js';
import { editor as snook } from '../snook/editor/index.js';

export const EDITORS = {
  mackerel,
  mullet,
  marlin,
  mako,
  snook,
};
