// Written by `npm run daily -- bank snook`. Released days never change.
export const months = [
  () => import('./snook-01.js'),
  () => import('./snook-02.js'),
  () => import('./snook-03.js'),
  () => import('./snook-04.js'),
  () => import('./snook-05.js'),
  () => import('./snook-06.js'),
  () => import('./snook-07.js'),
  () => import('./snook-08.js'),
  () => import('./snook-09.js'),
  () => import('./snook-10.js'),
  () => import('./snook-11.js'),
  () => import('./snook-12.js'),
  () => import('./snook-13.js'),
];
