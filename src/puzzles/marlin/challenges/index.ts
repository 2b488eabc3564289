import { challenges } from './challenges.js';
import { challengeMessages } from './messages.js';

export const challengeSet = { list: challenges, messages: challengeMessages };
