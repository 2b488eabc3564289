export const CHALLENGES = {
  challenges: 'Challenges',
  'challenge-number': 'Challenge {number}',
  'next-challenge': 'Next challenge',
};
