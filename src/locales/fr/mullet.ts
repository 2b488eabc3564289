/** Mullet in French. */
import type { Translation } from '../../puzzles/translation.js';

export const mullet: Translation['mullet'] = {
  'outside-window': 'Coupez dans la fenêtre.',
  'wrong-shape': 'Ces cases ne font pas cette forme.',
  'no-wood': 'Il manque du bois sous une partie de la forme.',
  'across-crack': 'Une pièce ne peut pas franchir une fente.',

  name: 'Mullet',
  tagline:
    'Découpez des formes de six cases dans une planche. Un vernis foncé vaut plus, et une série sans chutes bien plus.',
  'controls-mouse':
    'Cliquez sur une forme, visez et cliquez pour couper. La molette la tourne, un clic droit la retourne.',
  'controls-touch':
    'Touchez une forme, puis touchez ou glissez sur la planche pour viser. Les boutons tournent, retournent et coupent.',
  'controls-keys':
    '1 à 4 choisissent une forme. Les flèches la déplacent, Z la tourne, X la retourne, Entrée coupe et Échap la repose.',

  'prompt-pick': 'Prenez une forme et posez-la sur la planche.',
  'prompt-aim': 'Couvrez du bois foncé, sans rien détacher, et cliquez.',
  'prompt-aim-button': 'Couvrez du bois foncé, sans rien détacher, puis Couper.',

  run: 'Série',
  pieces: 'Pièces',
  worth: 'Valeur',
  shelf: 'Pièces finies',
  shapes: 'Formes',
  plank: 'Planche',
  cut: 'Couper',
  shape: 'Forme {number}. {covers}',
  'fits-nowhere': 'Cette forme ne tient nulle part.',
  varnish: 'vernis {number}',
  gold: 'or',
  'gold-call': 'Or',
  knot: 'nœud',
  'crack-up': 'fente au-dessus',
  'crack-right': 'fente à droite',

  'would-cut': '{varnish} : {signed}',
  'would-chain': 'un {chain}',
  'would-drop': { one: '{count} case tombe et brise la série', other: '{count} cases tombent et brisent la série' },
  'would-end': 'Attention : plus aucune forme ne tiendrait !',
  'why-cut': 'coupez la forme {number} ici, pour {outcome}',
  'did-cut': 'Pièce coupée : {varnish}.',
  'did-drop': { one: '{count} case est tombée.', other: '{count} cases sont tombées.' },
  'did-advance': { one: 'La planche descend de {count} rang.', other: 'La planche descend de {count} rangs.' },
  'row-is': 'Rang {row} : {squares}.',
  'run-is': 'Série : {count}. Rangs restants : {rows}.',
  'ended-finished': 'La planche est épuisée.',
  'ended-no-room': 'Plus aucune forme ne tient.',

  'reason-piece': 'Pièces',
  'reason-waste': 'Chutes',

  'tip-knot': 'Une pièce avec un nœud vaut 0. Un nœud qui tombe ne coûte rien.',
  'tip-crack': 'Une pièce ne peut pas franchir une fente.',
  'tip-gold': 'Une case de chacun des six vernis donne de l’or, qui va avec tout.',
  'tip-run': 'Une série ! Répétez un de ses vernis pour multiplier vos points.',

  'help-cut': 'Une pièce prend son vernis majoritaire : comptez les gouttes. Plus il est foncé, plus il vaut.',
  'help-run':
    'Les pièces coupées sans chutes font une série. Chacune vaut son vernis fois la longueur de la série, et plus pour chaque vernis identique.',
  'help-waste': 'Le bois détaché tombe. Cela coûte des points et brise la série.',
  'help-flaws':
    'Un nœud ramène une pièce à 0, et aucune ne peut franchir une fente. La partie finit quand plus aucune forme ne tient.',

  'lesson-cut': 'Prenez la première forme, posez-la sur les six cases foncées et coupez.',
  'lesson-cut-wrong': 'Posez-la dans le contour doré, là où le bois est le plus foncé.',
  'lesson-cut-done': 'Une pièce prend son vernis majoritaire. Trois gouttes : 3 points.',
  'lesson-turn': 'Tournez et retournez la deuxième forme pour suivre le contour, et coupez.',
  'lesson-turn-wrong': 'Utilisez Tourner et Retourner jusqu’à suivre le contour doré.',
  'lesson-turn-done': 'Quand le rang du bas est vide, la planche descend.',
  'lesson-waste': 'Le bois détaché fait des chutes. Coupez sans rien faire tomber.',
  'lesson-waste-wrong': 'Les cases barrées tomberaient. Prenez-les dans la pièce.',
  'lesson-waste-done': 'Sans chutes, la série grandit, et sa longueur multiplie vos points.',
  'lesson-match': 'Votre série a deux pièces de vernis 2. Coupez-en une troisième.',
  'lesson-match-wrong': 'Couvrez surtout des cases à deux gouttes, sans rien faire tomber.',
  'lesson-match-done': 'Un Triplé ! Chaque vernis identique double la pièce. Visez de longues séries d’un vernis.',
  'lesson-knot': 'Un nœud gâte une pièce. Coupez autour, et laissez-le tomber.',
  'lesson-knot-wrong': 'Suivez le contour, pour que seul le nœud se détache.',
  'lesson-knot-done': 'Un nœud qui tombe ne coûte rien : la série continue.',
};
