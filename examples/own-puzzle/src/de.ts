/** Importing this adds Oyster's German to that of any other package. No native speaker has read it. */
import { registerLocale, type TranslationOf } from 'shoal-puzzles/kit';
import type { messages as challenges } from './challenges.js';
import type { messages } from './messages.js';
import type { messages as teaching } from './teaching.js';

const oyster: TranslationOf<typeof messages & typeof teaching & typeof challenges & { strung: string }> = {
  name: 'Auster',
  tagline: 'Fädle bis zu sechs benachbarte Perlen einer Farbe auf. Je länger die Kette, desto mehr zählt jede Perle.',
  prompt: 'Zieh durch Perlen einer Farbe.',
  'prompt-tie': 'Nimm eine Perle dazu oder verknote die Kette.',
  bed: 'Perlen',
  pearl: '{color}, Spalte {column}, Reihe {row}',
  string: { one: '{count} Perle, für {signed}', other: '{count} Perlen, für {signed}' },
  strings: 'Ketten',
  tie: 'Verknoten',
  'no-string': 'Wähle zuerst eine Perle.',
  'reason-string': 'Ketten',
  full: 'Eine Kette fasst sechs Perlen.',
  twice: 'Diese Perle ist schon auf der Kette.',
  apart: 'Die nächste Perle muss neben der letzten liegen.',
  mixed: 'Eine Kette hat nur eine Farbe.',
  strung: { one: 'Deine Perlenkette.', other: 'Deine {count} Perlenketten nebeneinander.' },
  'help-string': 'Zwei Perlen zählen 2, drei 6, vier 12, fünf 20 und sechs 30.',
  'controls-mouse': 'Zieh durch die Perlen oder klicke jede an und dann auf Verknoten.',
  'controls-touch': 'Zieh durch die Perlen oder tippe jede an und dann auf Verknoten.',
  'controls-keys': 'Die Pfeile wählen eine Perle, Enter fädelt sie auf, Escape legt alle zurück.',
  'lesson-drag': 'Zieh durch die drei Perlen in der Mitte.',
  'lesson-drag-wrong': 'Nimm alle drei.',
  'lesson-drag-done': 'Drei Perlen zählen 6.',
  'lesson-bend': 'Eine Kette darf abbiegen. Nimm alle sechs.',
  'lesson-bend-wrong': 'Beginne an einem Ende und zieh bis zum anderen.',
  'lesson-bend-done': 'Sechs Perlen zählen 30.',
  'lesson-gap': 'Eine Perle trennt vier andere. Wähle sie und dann Verknoten.',
  'lesson-gap-wrong': 'Sieh dir die mittlere Spalte an.',
  'lesson-gap-done': 'Das gab keine Punkte, aber nun berühren sich die vier.',
  'challenge-grit': 'Ein Sandkorn',
  'challenge-grit-idea': 'Nimm heraus, was dazwischen liegt.',
  'challenge-two-tides': 'Zwei Gezeiten',
  'challenge-two-tides-idea': 'Lass eine Kette die nächste zusammenbringen.',
};

registerLocale('de', { oyster });
