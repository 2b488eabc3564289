import { css } from 'lit';

export const endStyles = css`
  .end .card {
    width: 25em;
    text-align: center;
  }
  .end .contents {
    gap: 4px;
    padding-bottom: 2px;
  }
  .keepsake {
    width: calc(100% + 28px);
    aspect-ratio: 2;
    margin: -12px -14px 4px;
    forced-color-adjust: none;
  }
  .end .heading {
    color: var(--_accent);
    font-size: 1.75em;
    line-height: 1.1;
  }
  .result {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 12px;
    font-size: 1.125em;
  }
  .result .stars {
    font-size: 1.55em;
  }
  .end dl {
    margin: 4px 0 0;
    text-align: start;
  }
  .end dl div {
    display: flex;
    justify-content: space-between;
    gap: 1em;
    padding: 3px 0;
    border-top: 1px dashed var(--_line);
  }
  .end dd {
    flex: none;
    margin: 0;
    font-weight: 700;
  }
  summary {
    padding: 12px 0;
    cursor: pointer;
  }
  .end .card > .actions {
    padding-top: 8px;
    border-top: 1px solid var(--_line);
  }
  .end .card > .actions .button {
    flex: 1 1 0;
    min-width: min-content;
  }
  .end .card > .actions .primary {
    flex: 3 1 8em;
    font-size: 1em;
  }
  /* On a low board the picture and the buttons stand beside the words. */
  [data-shape='low'] .end .card {
    position: relative;
    width: 44em;
    height: 100%;
  }
  [data-shape='low'] .end .contents {
    flex: 1;
    margin-inline-start: 50%;
  }
  [data-shape='low'] .keepsake {
    position: absolute;
    inset: 0 auto auto;
    inset-inline-start: 0;
    width: 50%;
    height: calc(100% - 64px);
    margin: 0;
    object-fit: contain;
    background: var(--_board);
  }
  [data-shape='low'] .end .card > .actions {
    position: absolute;
    inset-block-end: 0;
    width: 50%;
  }
  [data-cramped] .end .heading {
    font-size: 1.25em;
  }
`;
