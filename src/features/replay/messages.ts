export const REPLAY = {
  replay: 'Replay',
  replaying: 'This is a replay. Close it to play.',
  'replay-play': 'Play',
  'replay-back': 'Step back',
  'replay-forward': 'Step forward',
  'replay-speed': 'Speed {number}×',
  'replay-move': 'Move {count} of {total}',
  'replay-position': 'Position in the replay',
  'replay-began': { one: 'A replay of {count} move.', other: 'A replay of {count} moves.' },
  'replay-over': 'The replay has ended.',
};
