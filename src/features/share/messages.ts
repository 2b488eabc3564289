export const SHARING = {
  share: 'Share',
  copy: 'Copy',
  copied: 'Copied',
  'copy-by-hand': 'Select this text to copy it',
  'share-seed': 'seed {seed}',
  'share-invite': 'Can you beat it?',
};
