/** Mullet in German. */
import type { Translation } from '../../puzzles/translation.js';

export const mullet: Translation['mullet'] = {
  'outside-window': 'Säge innerhalb des Fensters.',
  'wrong-shape': 'Diese Felder ergeben nicht diese Form.',
  'no-wood': 'Unter einem Teil der Form fehlt Holz.',
  'across-crack': 'Ein Stück darf über keinen Riss reichen.',

  name: 'Mullet',
  tagline: 'Säge Formen aus sechs Feldern aus einem Brett. Dunkler Lack bringt mehr, eine Serie ohne Abfall viel mehr.',
  'controls-mouse':
    'Klicke eine Form an, ziele und klicke zum Sägen. Das Mausrad dreht sie, ein Rechtsklick spiegelt sie.',
  'controls-touch': 'Tippe eine Form an, dann tippe oder ziehe auf dem Brett. Die Knöpfe drehen, spiegeln und sägen.',
  'controls-keys':
    '1 bis 4 wählen eine Form. Die Pfeile bewegen sie, Z dreht, X spiegelt, Enter sägt, Esc legt sie zurück.',

  'prompt-pick': 'Wähle eine Form und lege sie aufs Brett.',
  'prompt-aim': 'Decke dunkles Holz ab, trenne nichts los und klicke zum Sägen.',
  'prompt-aim-button': 'Decke dunkles Holz ab, trenne nichts los und drücke Sägen.',

  run: 'Serie',
  pieces: 'Stücke',
  worth: 'Wert',
  shelf: 'Fertige Stücke',
  shapes: 'Formen',
  plank: 'Brett',
  cut: 'Sägen',
  shape: 'Form {number}. {covers}',
  'fits-nowhere': 'Diese Form passt nirgends aufs Brett.',
  varnish: 'Lack {number}',
  gold: 'Gold',
  'gold-call': 'Gold',
  knot: 'Ast',
  'crack-up': 'Riss darüber',
  'crack-right': 'Riss rechts',

  'would-cut': '{varnish}: {signed}',
  'would-chain': 'ein {chain}',
  'would-drop': {
    one: '{count} Feld fällt und beendet die Serie',
    other: '{count} Felder fallen und beenden die Serie',
  },
  'would-end': 'Achtung: Danach passt keine Form mehr!',
  'why-cut': 'Säge Form {number} hier. {outcome}',
  'did-cut': 'Stück gesägt: {varnish}.',
  'did-drop': { one: '{count} Feld ist gefallen.', other: '{count} Felder sind gefallen.' },
  'did-advance': { one: 'Das Brett rückt {count} Reihe nach.', other: 'Das Brett rückt {count} Reihen nach.' },
  'row-is': 'Reihe {row}: {squares}.',
  'run-is': 'Serie {count}. Reihen übrig: {rows}.',
  'ended-finished': 'Das Brett ist aufgebraucht.',
  'ended-no-room': 'Keine Form passt mehr.',

  'reason-piece': 'Stücke',
  'reason-waste': 'Abfall',

  'tip-knot': 'Ein Stück mit Ast bringt 0. Ein Ast, der fällt, ist kein Abfall.',
  'tip-crack': 'Ein Stück darf über keinen Riss reichen.',
  'tip-gold': 'Je ein Feld aller sechs Lacke ergibt Gold, das zu allem passt.',
  'tip-run': 'Eine Serie! Wiederhole einen ihrer Lacke, um deine Punkte zu vervielfachen.',

  'help-cut': 'Ein Stück erhält den Lack, von dem es am meisten hat: Zähle die Tropfen. Dunkler ist mehr wert.',
  'help-run':
    'Stücke ohne Abfall bilden eine Serie. Jedes bringt seinen Lack mal die Länge der Serie, und mehr für jeden gleichen Lack darin.',
  'help-waste': 'Losgetrenntes Holz fällt herab. Das kostet Punkte und beendet die Serie.',
  'help-flaws':
    'Ein Stück mit Ast bringt 0, und kein Stück darf über einen Riss reichen. Das Spiel endet, wenn keine Form mehr passt.',

  'lesson-cut': 'Wähle die erste Form, lege sie auf die sechs dunklen Felder und säge.',
  'lesson-cut-wrong': 'Lege sie in den goldenen Umriss, wo das Holz am dunkelsten ist.',
  'lesson-cut-done': 'Ein Stück erhält seinen häufigsten Lack. Drei Tropfen: 3 Punkte.',
  'lesson-turn': 'Drehe und spiegle die zweite Form, bis sie in den Umriss passt, und säge.',
  'lesson-turn-wrong': 'Nutze Drehen und Spiegeln, bis sie in den goldenen Umriss passt.',
  'lesson-turn-done': 'Ist die unterste Reihe weg, rückt das Brett nach.',
  'lesson-waste': 'Losgetrenntes Holz ist Abfall. Säge ein Stück, bei dem nichts fällt.',
  'lesson-waste-wrong': 'Die durchkreuzten Felder würden fallen. Nimm sie ins Stück auf.',
  'lesson-waste-done': 'Kein Abfall: Die Serie wächst, und ihre Länge vervielfacht deine Punkte.',
  'lesson-match': 'Deine Serie hat zwei Stücke mit Lack 2. Säge ein drittes.',
  'lesson-match-wrong': 'Decke vor allem Felder mit zwei Tropfen ab und lass nichts fallen.',
  'lesson-match-done': 'Ein Dreier! Jeder gleiche Lack verdoppelt. Lange Serien eines Lacks bringen am meisten.',
  'lesson-knot': 'Ein Ast verdirbt ein Stück. Säge um ihn herum und lass ihn fallen.',
  'lesson-knot-wrong': 'Folge dem Umriss, damit sich nur der Ast löst.',
  'lesson-knot-done': 'Ein Ast, der fällt, ist kein Abfall: Die Serie geht weiter.',
};
