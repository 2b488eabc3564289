// Written by `npm run daily -- bank marlin`. Released days never change.
export const months = [
  () => import('./marlin-01.js'),
  () => import('./marlin-02.js'),
  () => import('./marlin-03.js'),
  () => import('./marlin-04.js'),
  () => import('./marlin-05.js'),
  () => import('./marlin-06.js'),
  () => import('./marlin-07.js'),
  () => import('./marlin-08.js'),
  () => import('./marlin-09.js'),
  () => import('./marlin-10.js'),
  () => import('./marlin-11.js'),
  () => import('./marlin-12.js'),
  () => import('./marlin-13.js'),
];
