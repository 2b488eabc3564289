/** A card for each puzzle, whose picture is a real game a few moves in. */
import { html, render } from 'lit';
import { PUZZLES } from '../src/puzzles/all/list.js';
import { byId, create, definitionOf, partOf, titleOf } from './page.js';

const ACTIONS = 6;

function picture(name: string): HTMLElement {
  const element = create(name, {
    class: 'picture',
    inert: '',
    chrome: 'none',
    untimed: '',
    difficulty: '2',
    seed: 'harbor',
  });
  const bot = partOf(definitionOf(name).bot);
  for (let i = 0; i < ACTIONS; i++) for (const move of bot(element.state)) element.play(move);
  // Resuming the game shows its board at rest, without the effects of those moves.
  element.load(element.record);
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
            <div>
              <a href="#live" aria-current=${name === chosen} @click=${() => choose(name)}>${titleOf(name)}</a>
              <p>${partOf(definitionOf(name).teaching).messages?.tagline}</p>
            </div>
          </li>`,
      ),
      byId('cards'),
    );
}
