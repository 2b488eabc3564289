export const LINKS = {
  'goal-beat': 'To beat',
  'beat-yes': 'You beat your friend’s {score}!',
  'beat-tie': 'A tie with your friend’s {score}.',
  'beat-no': 'Your friend’s {score} still stands.',
  'beat-on-try': '{stars} on try {number}',
  'bad-link': 'This link does not open',
  'bad-link-note': 'It may have been cut short or changed on its way. Ask your friend to send it again.',
  'bad-link-yes': 'Play this page’s game',
};
