// Written by `npm run daily -- bank mackerel`. Released days never change.
export const months = [
  () => import('./mackerel-01.js'),
  () => import('./mackerel-02.js'),
  () => import('./mackerel-03.js'),
  () => import('./mackerel-04.js'),
  () => import('./mackerel-05.js'),
  () => import('./mackerel-06.js'),
  () => import('./mackerel-07.js'),
  () => import('./mackerel-08.js'),
  () => import('./mackerel-09.js'),
  () => import('./mackerel-10.js'),
  () => import('./mackerel-11.js'),
  () => import('./mackerel-12.js'),
  () => import('./mackerel-13.js'),
];
