/** The menu, the help, the picker and the statistics. */
import { css } from 'lit';

export const cardStyles = css`
  .help .card {
    width: 46em;
  }
  .card p,
  .card label,
  legend,
  dl {
    font-size: 0.875em;
  }
  .card .small {
    font-size: 0.75em;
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
    border-radius: min(var(--_radius), 4px);
    background: linear-gradient(
      90deg,
      var(--puzzle-red, var(--_1)) 25%,
      var(--puzzle-green, var(--_2)) 0 50%,
      var(--puzzle-blue, var(--_3)) 0 75%,
      var(--puzzle-purple, var(--_4)) 0
    );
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
    border-radius: var(--_panel-radius);
    background: var(--_board);
    forced-color-adjust: none;
  }

  .stars {
    display: inline-flex;
  }
  .stars svg {
    width: 1em;
    height: 1em;
    stroke: color-mix(in srgb, var(--_ink) 45%, transparent);
    stroke-width: 1.4;
  }
  .stars .won {
    fill: var(--_highlight);
    stroke: color-mix(in srgb, var(--_highlight) 55%, black);
  }

  .picker .card {
    width: 27em;
  }
  .section {
    font-size: 0.8125em;
  }
  .tile {
    flex-direction: column;
    gap: 1px;
    padding: 6px 2px;
  }
  .tile span {
    font-size: 0.8em;
    font-weight: 500;
  }
  .levels,
  .path {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 6px;
  }
  .path {
    grid-auto-rows: 1fr;
    gap: 0;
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

  .figures {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    margin: 0;
    text-align: center;
  }
  .figures div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: start;
  }
  .figures dt {
    font-size: 0.85em;
  }
  .figures dd {
    margin: 0;
    font-size: 1.7em;
    font-weight: 700;
  }
  .month {
    display: grid;
    grid-template: 44px / 44px 1fr 44px;
    place-items: center;
  }
  .month svg:dir(rtl) {
    scale: -1 1;
  }
  .calendar {
    width: 100%;
    table-layout: fixed;
    border-spacing: 3px;
    font-size: 0.8125em;
    text-align: center;
  }
  .calendar td {
    position: relative;
    height: 2.6em;
    padding: 0;
    border-radius: calc(var(--_panel-radius) * 0.7);
  }
  .calendar i {
    display: block;
    font-size: 0.55em;
    font-style: normal;
    letter-spacing: -0.05em;
  }
  .played {
    background: var(--_accent);
    color: var(--_on-accent);
    font-weight: 700;
  }
  .calendar .today {
    outline: 2px solid var(--_ink);
  }
  .remark {
    text-align: center;
  }
`;
