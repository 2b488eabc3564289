/** A card for each puzzle, whose picture is a real game a few moves in. */
import { html, render } from 'lit';
import { PUZZLES } from '../src/core/puzzles.js';
import { byId, create, definitionOf, titleOf } from './page.js';

function picture(name: string): HTMLElement {
  const element = Object.assign(create(name), {
    className: 'picture',
    inert: true,
    untimed: true,
    difficulty: 2,
    seed: 'harbor',
  });
  const { bot } = definitionOf(name);
  for (let actions = 0; actions < 6; actions++) for (const move of bot(element.state)) element.play(move);
  return element;
}

/** Returns a function that marks the chosen card. */
export function showCards(choose: (name: string) => void): (chosen: string) => void {
  const pictures = PUZZLES.map(({ name }) => picture(name));
  return (chosen) =>
    void render(
      PUZZLES.map(
        ({ name }, i) =>
          html`<li>
            ${pictures[i]}
            <a href="#play" aria-current=${name === chosen} @click=${() => choose(name)}>${titleOf(name)}</a>
            <p>${definitionOf(name).messages.tagline}</p>
          </li>`,
      ),
      byId('cards'),
    );
}
