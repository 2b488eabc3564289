/** The words of Mako's editor. The translations are machine-made, and no native speaker has read them. */
export const WORDS = {
  en: {
    cell: 'Cell',
    'one-hammer': 'Hammer',
  },
  de: {
    cell: 'Zelle',
    'one-hammer': 'Hammer',
  },
  es: {
    cell: 'Celda',
    'one-hammer': 'Martillo',
  },
  fr: {
    cell: 'Case',
    'one-hammer': 'Marteau',
  },
  pt: {
    cell: 'Célula',
    'one-hammer': 'Martelo',
  },
  ja: {
    cell: 'マス',
    'one-hammer': 'ハンマー',
  },
  ar: {
    cell: 'خلية',
    'one-hammer': 'مطرقة',
  },
};
