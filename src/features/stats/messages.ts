export const STATS_CARD = {
  'stats-played': 'Played',
  'stats-best': 'Best',
  'stats-perfect': 'Three stars',
  'stats-streak': 'Streak',
  'stats-longest': 'Longest streak',
  'earlier-month': 'Earlier month',
  'later-month': 'Later month',
};
