/** The English that is needed before this feature's code has arrived. */
export const LESSON_BUTTON = { 'lesson-short': 'Learn' };
