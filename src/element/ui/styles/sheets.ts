/** The cards that lie over the board. */
import { css } from 'lit';

export const sheetStyles = css`
  .sheet {
    position: absolute;
    inset: 0;
    z-index: 2;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 10px;
    background: #1c0e0480;
  }
  .covered .sheet {
    background: repeating-linear-gradient(45deg, #0000000d 0 10px, #0000 0 20px) var(--_board);
  }
  /* The last move is left in view for a moment. */
  .sheet.end {
    animation: appear 0.3s 0.4s backwards;
  }
  @keyframes appear {
    from {
      opacity: 0;
      /* A second click, meant for the board, must not land on a button that cannot be seen yet. */
      pointer-events: none;
    }
  }
  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    width: 23em;
    max-width: 100%;
    max-height: 100%;
    padding: 12px 16px 16px;
    overflow: hidden auto;
    overflow-wrap: anywhere;
    border: 1px solid var(--_line);
    border-radius: 16px;
    background: var(--_surface);
    box-shadow: 0 8px 30px #0006;
  }
  .help .card {
    width: 46em;
  }
  .card p,
  .card label,
  legend,
  dl {
    font-size: 0.875em;
  }
  .heading {
    display: flex;
    align-items: center;
    gap: 8px;
    font-size: 1.125em;
  }
  .heading b {
    flex: 1;
  }
  .paused .card {
    width: 13em;
    text-align: center;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .actions .button {
    flex: 1 1 40%;
  }
  fieldset {
    display: flex;
    flex-wrap: wrap;
    gap: 0 10px;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 4px 0 0;
    font-weight: 700;
  }
  .option {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 44px;
    cursor: pointer;
  }
  .option:has(.swatch) {
    flex: 1 1 9.5em;
  }
  .option input {
    flex: none;
    width: 1.3em;
    height: 1.3em;
    margin: 0;
    accent-color: var(--_accent);
  }
  .swatch {
    flex: none;
    width: 2.4em;
    height: 1em;
    margin-inline-start: auto;
    border-radius: 4px;
    background: linear-gradient(90deg, var(--_1) 25%, var(--_2) 0 50%, var(--_3) 0 75%, var(--_4) 0);
    forced-color-adjust: none;
  }
  .topics {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(17em, 100%), 1fr));
    gap: 14px;
    margin: 4px 0;
  }
  .topics canvas {
    display: block;
    width: 100%;
    height: 150px;
    margin-bottom: 6px;
    object-fit: contain;
    border-radius: 10px;
    background: var(--_board);
    forced-color-adjust: none;
  }

  .end .card {
    gap: 4px;
    text-align: center;
  }
  .end .heading {
    font-size: 0.75em;
    letter-spacing: 0.1em;
    text-transform: uppercase;
  }
  .stars svg {
    width: 34px;
    height: 34px;
    stroke: var(--_line);
    stroke-width: 1.4;
  }
  .stars .won {
    fill: #ffc531;
    stroke: #a86400;
  }
  .rating {
    color: var(--_accent);
    font-size: 1.75em;
    font-weight: 800;
    line-height: 1;
  }
  .total {
    font-size: 1.125em;
  }
  dl {
    margin: 4px 0;
    text-align: start;
  }
  dl div {
    display: flex;
    justify-content: space-between;
    gap: 1em;
    padding: 3px 0;
    border-top: 1px dashed var(--_line);
  }
  dd {
    flex: none;
    margin: 0;
    font-weight: 700;
  }
  textarea {
    display: block;
    width: 100%;
    font: inherit;
  }
`;
