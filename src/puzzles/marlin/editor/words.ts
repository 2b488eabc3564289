/** The words of Marlin's editor. The translations are machine-made, and no native speaker has read them. */
export const WORDS = {
  en: {
    color: 'Color',
    'one-piece': 'Piece',
    'one-shape': 'Shape',
    'one-tool': 'Tool',
    order: 'Order',
  },
  de: {
    color: 'Farbe',
    'one-piece': 'Teil',
    'one-shape': 'Form',
    'one-tool': 'Werkzeug',
    order: 'Auftrag',
  },
  es: {
    color: 'Color',
    'one-piece': 'Pieza',
    'one-shape': 'Forma',
    'one-tool': 'Herramienta',
    order: 'Pedido',
  },
  fr: {
    color: 'Couleur',
    'one-piece': 'Pièce',
    'one-shape': 'Forme',
    'one-tool': 'Outil',
    order: 'Commande',
  },
  pt: {
    color: 'Cor',
    'one-piece': 'Peça',
    'one-shape': 'Forma',
    'one-tool': 'Ferramenta',
    order: 'Pedido',
  },
  ja: {
    color: '色',
    'one-piece': 'ピース',
    'one-shape': '形',
    'one-tool': '道具',
    order: '注文',
  },
  ar: {
    color: 'اللون',
    'one-piece': 'قطعة',
    'one-shape': 'شكل',
    'one-tool': 'أداة',
    order: 'الطلب',
  },
};
