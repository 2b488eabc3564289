export const SAVES = {
  'made-room': 'This device’s storage is full, so your oldest unfinished game has made way for this one.',
};
