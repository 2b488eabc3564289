/** The English that several features share. */
export const COMMON = {
  best: 'Best {score}',
  streak: { one: '{count}-day streak', other: '{count}-day streak' },
  assisted: 'Assisted: {assists}',
  'assist-undo': 'undo',
  'assist-hint': 'hints',
  'assist-untimed': 'no clock',
  'own-game': 'Back to your game',
};
