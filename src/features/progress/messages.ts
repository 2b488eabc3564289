export const PROGRESS = {
  'save-progress': 'Save my progress',
  'load-progress': 'Load progress',
  'progress-loaded': 'Your progress has been loaded, and joined with what was here.',
  'progress-foreign': 'That is not a file of saved progress. Nothing has changed.',
  'progress-damaged': 'That file is damaged or cut short. Nothing has changed.',
  'progress-newer': 'That file is from a newer version of the game. Nothing has changed.',
  'progress-too-large': 'That file is too large to be saved progress. Nothing has changed.',
  'progress-no-room': 'This device has no room to keep all of that progress.',
};
