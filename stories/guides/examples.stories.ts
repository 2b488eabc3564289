/** The live examples of the guides. Each is plain HTML, shown as its own source. */
import type { Meta, StoryObj } from '@storybook/web-components-vite';
import '../../src/entries/index.js';

export default { title: 'Guides/Examples', tags: ['!dev'] } satisfies Meta;

/** Storybook runs the scripts in a story's HTML, as a page would. */
const example = (code: string): StoryObj => ({
  render: () => `<div class="story">${code}</div>`,
  parameters: { docs: { source: { code, language: 'html' }, canvas: { sourceState: 'shown' } } },
});

export const Embed = example('<puzzle-mackerel difficulty="2" seed="harbor"></puzzle-mackerel>');

export const Themes = example(
  '<puzzle-mackerel theme="dark" palette="colorblind" difficulty="4" seed="harbor"></puzzle-mackerel>',
);

export const CustomProperties =
  example(`<div style="--puzzle-hud: #123c4a; --puzzle-accent: #0b6e8a; --puzzle-wood: #8a8f98;
  --puzzle-surface: #f1f7f9; --puzzle-board: #d5e5ea; --puzzle-radius: 4px">
  <p>
    <label>
      Woodwork
      <input type="color" value="#8a8f98"
        oninput="this.closest('div').style.setProperty('--puzzle-wood', this.value)">
    </label>
  </p>
  <puzzle-mackerel theme="light" seed="harbor"></puzzle-mackerel>
</div>`);

export const Parts = example(`<style>
  .square::part(frame), .square::part(button) { border-radius: 0; }
  .square::part(score) { font-family: monospace; color: gold; }
</style>
<puzzle-mullet class="square" seed="harbor"></puzzle-mullet>`);

export const Listening =
  example(`<p>Score: <output id="score">0</output>. Last points: <output id="last">none yet</output>.</p>
<puzzle-mackerel id="game" seed="harbor" practice></puzzle-mackerel>
<script>
  {
    const game = document.getElementById('game');
    const score = document.getElementById('score');
    const last = document.getElementById('last');
    game.addEventListener('puzzle-change', ({ detail }) => (score.value = detail.score));
    game.addEventListener('puzzle-score', ({ detail }) => {
      last.value = detail.delta + ' for ' + detail.reasons.join(', ');
    });
  }
</script>`);

export const OwnControls = example(`<p>Seconds left: <output id="seconds">60</output></p>
<puzzle-marlin id="board" seed="harbor" chrome="none" autopause="false" time-limit="60" style="height: 440px"></puzzle-marlin>
<p id="buttons"></p>
<script>
  {
    const board = document.getElementById('board');
    const seconds = document.getElementById('seconds');
    const buttons = document.getElementById('buttons');
    const button = ({ id, label, disabled }) =>
      Object.assign(document.createElement('button'), { textContent: label, disabled, onclick: () => board.perform(id) });
    const show = () => buttons.replaceChildren(...board.actions.map(button));
    board.addEventListener('puzzle-actions', show);
    board.addEventListener('puzzle-tick', ({ detail }) => (seconds.value = detail.seconds));
    show();
  }
</script>`);

export const Form = example(`<form id="entry">
  <puzzle-mackerel name="record" seed="contest">
    <button slot="end">Enter the contest</button>
  </puzzle-mackerel>
  <p><button>Submit the game so far</button></p>
  <output style="overflow-wrap: anywhere"></output>
</form>
<script>
  document.getElementById('entry').addEventListener('submit', (event) => {
    event.preventDefault();
    event.target.querySelector('output').value = new FormData(event.target).get('record');
  });
</script>`);
