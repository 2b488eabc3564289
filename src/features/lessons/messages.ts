export const LESSONS = {
  lesson: 'Take the lesson',
  'lesson-step': 'Lesson {count} of {total}',
  'lesson-next': 'Next',
  'lesson-skip': 'Skip',
  'lesson-finish': 'Play',
  'lesson-again': 'Start this step again',
};
