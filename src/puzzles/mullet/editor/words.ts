/** The words of Mullet's editor. The translations are machine-made, and no native speaker has read them. */
export const WORDS = {
  en: {
    wood: 'Wood',
    crack: 'Crack',
    'one-shape': 'Shape',
  },
  de: {
    wood: 'Holz',
    crack: 'Riss',
    'one-shape': 'Form',
  },
  es: {
    wood: 'Madera',
    crack: 'Grieta',
    'one-shape': 'Forma',
  },
  fr: {
    wood: 'Bois',
    crack: 'Fente',
    'one-shape': 'Forme',
  },
  pt: {
    wood: 'Madeira',
    crack: 'Rachadura',
    'one-shape': 'Forma',
  },
  ja: {
    wood: '木',
    crack: 'ひび',
    'one-shape': '型',
  },
  ar: {
    wood: 'خشب',
    crack: 'شق',
    'one-shape': 'شكل',
  },
};
