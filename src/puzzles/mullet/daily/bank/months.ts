// Written by `npm run daily -- bank mullet`. Released days never change.
export const months = [
  () => import('./mullet-01.js'),
  () => import('./mullet-02.js'),
  () => import('./mullet-03.js'),
  () => import('./mullet-04.js'),
  () => import('./mullet-05.js'),
  () => import('./mullet-06.js'),
  () => import('./mullet-07.js'),
  () => import('./mullet-08.js'),
  () => import('./mullet-09.js'),
  () => import('./mullet-10.js'),
  () => import('./mullet-11.js'),
  () => import('./mullet-12.js'),
  () => import('./mullet-13.js'),
];
