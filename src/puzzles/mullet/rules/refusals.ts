/** Why a cut can be refused. */
export const REFUSALS = {
  'outside-window': 'Cut inside the window.',
  'wrong-shape': 'Those squares do not make that shape.',
  'no-wood': 'There is no wood under part of the shape.',
  'across-crack': 'A piece cannot span a crack.',
};

export type MulletRefusal = keyof typeof REFUSALS;
