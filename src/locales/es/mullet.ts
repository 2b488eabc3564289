/** Mullet in Spanish. */
import type { Translation } from '../../puzzles/translation.js';

export const mullet: Translation['mullet'] = {
  'outside-window': 'Corta dentro de la ventana.',
  'wrong-shape': 'Esas casillas no hacen esa forma.',
  'no-wood': 'Falta madera bajo parte de la forma.',
  'across-crack': 'Una pieza no puede cruzar una grieta.',

  name: 'Mullet',
  tagline:
    'Corta formas de seis casillas de un tablón. El barniz oscuro puntúa más, y una racha sin restos, mucho más.',
  'controls-mouse':
    'Haz clic en una forma, apunta y haz clic para cortar. La rueda la gira y el clic derecho la voltea.',
  'controls-touch': 'Toca una forma, y toca o arrastra en el tablón para apuntar. Los botones giran, voltean y cortan.',
  'controls-keys':
    'De 1 a 4 eligen forma. Las flechas la mueven, Z la gira, X la voltea, Intro corta y Esc la devuelve.',

  'prompt-pick': 'Elige una forma y ponla en el tablón.',
  'prompt-aim': 'Cubre madera oscura, no dejes nada suelto y haz clic.',
  'prompt-aim-button': 'Cubre madera oscura, no dejes nada suelto y pulsa Cortar.',

  run: 'Racha',
  pieces: 'Piezas',
  worth: 'Valor',
  shelf: 'Piezas hechas',
  shapes: 'Formas',
  plank: 'Tablón',
  cut: 'Cortar',
  shape: 'Forma {number}. {covers}',
  'fits-nowhere': 'Esa forma no cabe en el tablón.',
  varnish: 'barniz {number}',
  gold: 'oro',
  'gold-call': 'Oro',
  knot: 'nudo',
  'crack-up': 'grieta encima',
  'crack-right': 'grieta a la derecha',

  'would-cut': '{varnish}: {signed}',
  'would-chain': 'un {chain}',
  'would-drop': { one: 'cae {count} casilla y acaba la racha', other: 'caen {count} casillas y acaba la racha' },
  'would-end': '¡Ojo: después no cabría ninguna forma!',
  'why-cut': 'corta aquí la forma {number}, para {outcome}',
  'did-cut': 'Pieza cortada: {varnish}.',
  'did-drop': { one: 'Cayó {count} casilla.', other: 'Cayeron {count} casillas.' },
  'did-advance': { one: 'El tablón bajó {count} fila.', other: 'El tablón bajó {count} filas.' },
  'row-is': 'Fila {row}: {squares}.',
  'run-is': 'Racha: {count}. Filas restantes: {rows}.',
  'ended-finished': 'Se acabó el tablón.',
  'ended-no-room': 'Ya no cabe ninguna forma.',

  'reason-piece': 'Piezas',
  'reason-waste': 'Restos',

  'tip-knot': 'Una pieza con nudo vale 0. Un nudo que cae no penaliza.',
  'tip-crack': 'Una pieza no puede cruzar una grieta.',
  'tip-gold': 'Una casilla de cada uno de los seis barnices da oro, que casa con todo.',
  'tip-run': '¡Una racha! Repite uno de sus barnices para multiplicar tus puntos.',

  'help-cut': 'Una pieza toma el barniz que más tiene: cuenta las gotas. Cuanto más oscuro, más vale.',
  'help-run':
    'Las piezas cortadas sin restos forman una racha. Cada una vale su barniz por el largo de la racha, y más por cada barniz igual en ella.',
  'help-waste': 'La madera que queda suelta cae. Eso cuesta puntos y acaba la racha.',
  'help-flaws':
    'Un nudo deja una pieza en 0, y ninguna puede cruzar una grieta. La partida acaba cuando no cabe ninguna forma.',

  'lesson-cut': 'Elige la primera forma, ponla en las seis casillas oscuras y corta.',
  'lesson-cut-wrong': 'Ponla en el contorno dorado, donde la madera es más oscura.',
  'lesson-cut-done': 'Una pieza toma el barniz que más tiene. Tres gotas: 3 puntos.',
  'lesson-turn': 'Gira y voltea la segunda forma hasta que encaje en el contorno, y corta.',
  'lesson-turn-wrong': 'Usa Girar y Voltear hasta que encaje en el contorno dorado.',
  'lesson-turn-done': 'Cuando se acaba la fila de abajo, el tablón baja.',
  'lesson-waste': 'La madera suelta son restos. Corta una pieza sin que caiga nada.',
  'lesson-waste-wrong': 'Las casillas tachadas caerían. Inclúyelas en la pieza.',
  'lesson-waste-done': 'Sin restos, la racha crece, y su largo multiplica tus puntos.',
  'lesson-match': 'Tu racha tiene dos piezas de barniz 2. Corta la tercera.',
  'lesson-match-wrong': 'Cubre sobre todo casillas de dos gotas, sin que caiga nada.',
  'lesson-match-done': '¡Un Triple! Cada barniz igual duplica la pieza. Lo mejor: rachas largas de un barniz.',
  'lesson-knot': 'Un nudo estropea una pieza. Corta alrededor y déjalo caer.',
  'lesson-knot-wrong': 'Sigue el contorno, para que solo se suelte el nudo.',
  'lesson-knot-done': 'Un nudo que cae no penaliza: la racha sigue.',
};
