import { css } from 'lit';

export const pathStyles = css`
  .path {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    grid-auto-rows: 1fr;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .path li {
    position: relative;
    display: grid;
  }
  /* The dotted way from each stop to the next: straight on, or round a bend to the row below. */
  .path .on::before,
  .path .round::before {
    content: '';
    position: absolute;
    inset-inline-start: 50%;
    top: 20px;
    width: 100%;
    border-top: 3px dotted var(--_line);
  }
  .path .round::before {
    width: 50%;
    height: calc(100% + 3px);
    border: 3px dotted var(--_line);
    border-inline-start: 0;
    border-start-end-radius: 24px;
    border-end-end-radius: 24px;
  }
  .path .back::before {
    transform: scaleX(-1);
    transform-origin: left;
  }
  .path .back:dir(rtl)::before {
    transform-origin: right;
  }
  .stop {
    z-index: 1;
    flex-direction: column;
    justify-content: start;
    gap: 1px;
    padding: 2px 5px 6px;
    border: 0;
    background: none;
    box-shadow: none;
  }
  .stop b {
    display: grid;
    place-items: center;
    width: 38px;
    height: 38px;
    border: 2px solid var(--_line);
    border-radius: calc(var(--_radius) * 2);
    background: var(--_card);
    font-size: 1.15em;
  }
  .stop.won b {
    border-color: var(--_highlight);
    background: var(--_tint);
  }
  .stop.due b {
    border-color: transparent;
    background: var(--_accent);
    color: var(--_on-accent);
  }
  .stop > span:last-child {
    max-width: 100%;
    font-size: 0.78em;
    font-weight: 700;
    hyphens: auto;
  }
  /* With no room for four titles in a row, the path is a list. */
  [data-cramped] .path {
    display: block;
  }
  [data-cramped] .path li::before {
    content: none;
  }
  [data-cramped] .stop {
    flex-flow: row wrap;
    column-gap: 8px;
    text-align: start;
  }
  [data-cramped] .stop b {
    width: 1.6em;
    height: 1.6em;
    font-size: 0.9em;
  }
  [data-cramped] .stop > span:last-child {
    flex: 1 1 0;
    hyphens: manual;
  }
`;
