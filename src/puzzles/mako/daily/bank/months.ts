// Written by `npm run daily -- bank mako`. Released days never change.
export const months = [
  () => import('./mako-01.js'),
  () => import('./mako-02.js'),
  () => import('./mako-03.js'),
  () => import('./mako-04.js'),
  () => import('./mako-05.js'),
  () => import('./mako-06.js'),
  () => import('./mako-07.js'),
  () => import('./mako-08.js'),
  () => import('./mako-09.js'),
  () => import('./mako-10.js'),
  () => import('./mako-11.js'),
  () => import('./mako-12.js'),
  () => import('./mako-13.js'),
];
