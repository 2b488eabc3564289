/** The strips round the board: the advice, the status and the row of buttons. */
import { css } from 'lit';

export const barStyles = css`
  /* The strips keep their height whatever they hold, so the board never jumps. Long text spills over the board's edge. */
  .notes {
    position: relative;
    z-index: 2;
    flex: none;
    display: grid;
    grid-template: max(44px, 2.75em) / minmax(0, 1fr) auto;
  }
  .tip,
  .hint,
  .tip .advice p,
  .hint .advice p {
    background: var(--_tint);
  }
  .advice,
  .status {
    grid-area: 1 / 1;
    font-size: 0.8125em;
  }
  .notes p {
    display: flex;
    align-items: center;
    min-height: 100%;
    padding: 2px 6px;
    padding-inline-start: 12px;
    background-color: var(--_surface);
    line-height: 1.2;
    pointer-events: none;
  }
  .advice {
    font-weight: 700;
  }
  [data-shape='narrow'] .notes:not(.status-first) .status,
  [data-shape='narrow'] .status-first .advice {
    opacity: 0;
  }
  .refused {
    color: var(--_bad);
    font-weight: 700;
  }
  .toast {
    position: absolute;
    inset: auto 8px 60px;
    width: fit-content;
    margin: auto;
    padding: 6px 12px;
    border: 1px solid;
    border-radius: var(--_panel-radius);
    background: var(--_surface);
    font-size: 0.8125em;
    pointer-events: none;
  }
  .aids {
    display: flex;
  }
  /* On a phone, a hint or a third button leaves the advice little room. The lesson is still in the menu. */
  [data-shape='narrow'] .notes:is(.hint, :has([data-id='undo'])) [data-id='learn'] {
    display: none;
  }
  [data-shape='narrow'] .hint .advice p {
    font-size: 0.9em;
    line-height: 1.14;
  }
  .controls {
    position: relative;
    z-index: 2;
    flex: none;
    display: flex;
    justify-content: center;
    gap: 6px;
    height: calc(max(44px, 2.75em) + 8px);
    padding: 4px 8px;
    background: var(--_board);
    direction: ltr;
  }
  .controls .button {
    flex: 0 1 7em;
  }
  .controls > .primary {
    flex-basis: 10em;
  }
  /* What is behind "More" takes a row of its own. Laid over the board, it would hide the very thing that it moves. */
  .controls:has(.more) {
    flex-wrap: wrap;
    height: auto;
  }
  .controls:has(.more) > .button {
    flex: 1 1 0;
    max-width: 10em;
  }
  .more {
    order: -1;
    flex: 1 1 100%;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px;
  }
  .controls .more .button {
    flex: 1 1 auto;
    max-width: 9em;
  }

  [data-shape='wide'] .notes {
    grid-template-columns: fit-content(60%) minmax(0, 1fr) auto;
  }
  [data-shape='wide'] :is(.advice, .status) {
    grid-area: auto;
    font-size: 0.9375em;
  }
  [data-shape='wide'] .status p {
    justify-content: end;
    background: none;
    text-align: end;
  }

  /* Low and wide, as on a phone on its side: the board takes the whole height, and all else stands beside it. */
  [data-shape='low'] .play {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) auto;
  }
  [data-shape='low'] .board {
    grid-area: 1 / 1 / 3;
  }
  [data-shape='low'] :is(.notes, .controls) {
    width: 11.5em;
    height: auto;
  }
  [data-shape='low'] .notes {
    display: flex;
    flex-direction: column;
    gap: 4px;
    padding-top: 6px;
    overflow: clip;
  }
  [data-shape='low'] .notes p {
    background: none;
  }
  [data-shape='low'] .aids {
    order: -1;
    justify-content: center;
  }
  [data-shape='low'] .controls {
    flex-wrap: wrap;
    padding-bottom: 8px;
    background: none;
  }
  [data-shape='low'] .controls:has(.more) {
    width: 15.5em;
  }
  [data-shape='low'] .controls > .button {
    flex: 1 1 auto;
    padding-inline: 2px;
  }
  [data-shape='low'] .controls > .primary {
    flex-basis: 100%;
  }

  /* With large text on a phone, the advice has four lines, and the buttons are words alone, in as many rows as they need. */
  [data-cramped] .notes {
    grid-template-rows: 4.1em;
  }
  [data-cramped] .controls {
    flex-wrap: wrap;
    height: auto;
  }
  [data-cramped] .controls > .button.button {
    flex: 1 1 auto;
    max-width: none;
  }
  [data-cramped] .controls svg {
    display: none;
  }
`;
