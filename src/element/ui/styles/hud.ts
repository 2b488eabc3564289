/** The header. */
import { css } from 'lit';

export const hudStyles = css`
  .hud {
    position: relative;
    z-index: 3;
    display: grid;
    grid-template: max(44px, 2.75em) minmax(0.5em, auto) / minmax(4.5em, auto) minmax(var(--_gauges, 0), 1fr) auto;
    align-items: center;
    column-gap: 6px;
    padding-inline-start: 12px;
    background: var(--_hud);
    color: var(--_on-hud);
  }
  .tally {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: baseline;
    column-gap: 0.5em;
    min-width: 0;
    max-width: 11em;
    padding-top: 3px;
    line-height: 1.1;
    white-space: nowrap;
  }
  .title,
  .next {
    overflow-x: clip;
    min-width: 0;
    font-size: 0.6875em;
    text-overflow: ellipsis;
  }
  .title {
    grid-column: 1 / -1;
  }
  .score {
    font-size: 1.375em;
    font-weight: 700;
  }
  /* A gauge for which there is no room wraps to a second line, where only a screen reader finds it. */
  .gauges {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    column-gap: 0.7em;
    height: 100%;
    overflow: clip;
  }
  /* A goal's limit and a friend's result keep their room, and the title gives way to them. */
  .hud:has(.vital) {
    --_gauges: 2.8em;
  }
  .hud:has(.vital + .vital) {
    --_gauges: 6em;
  }
  .gauges::before {
    content: '';
    height: 100%;
    margin-inline-end: -0.7em;
  }
  .gauge {
    display: grid;
    grid-template-rows: auto auto 3px;
    place-content: center;
    justify-items: center;
    height: 100%;
    line-height: 1.15;
    white-space: nowrap;
  }
  .gauge span {
    font-size: 0.6875em;
  }
  .gauge b {
    padding: 0 0.2em;
    border-radius: calc(var(--_panel-radius) / 2);
    font-size: 0.9375em;
  }
  .urgent b {
    background: #ffd9cf;
    color: #8c150d;
  }
  .tools {
    display: flex;
  }
  .gauge i,
  .meter {
    background: linear-gradient(var(--_highlight) 0 0) no-repeat 0 / calc(var(--fill) * 100%) color-mix(in srgb, var(--_on-hud) 20%, transparent);
    forced-color-adjust: none;
  }
  .gauge i:dir(rtl),
  .meter:dir(rtl) {
    background-position: 100%;
  }
  .gauge i {
    width: 100%;
    height: 3px;
  }
  .meter {
    grid-column: 1 / -1;
    display: flex;
    align-items: center;
    align-self: start;
    height: 0.25em;
    margin-inline-end: 12px;
    border-radius: var(--_panel-radius);
  }
  .meter i {
    flex: 1;
    display: flex;
    align-items: center;
    justify-content: end;
  }
  .marked {
    margin-block: 2px 8px;
  }
  .meter b {
    padding-inline: 3px;
    background: var(--_hud);
    font-size: 0.6875em;
    font-style: normal;
    line-height: 1.1;
  }
  .meter b:empty {
    display: none;
  }
  .meter i::after {
    content: '';
    width: 0.75em;
    height: 0.75em;
    margin-inline-end: -0.3em;
    background: color-mix(in srgb, var(--_on-hud) 45%, var(--_hud));
    clip-path: polygon(50% 0, 66% 32%, 100% 37%, 75% 62%, 81% 97%, 50% 80%, 19% 97%, 25% 62%, 0 37%, 34% 32%);
  }
  .meter .won::after {
    background: var(--_highlight);
    scale: 1.2;
  }
  /* On a phone, how to play is in the menu. */
  [data-shape='narrow'] .tools [data-id='help'] {
    display: none;
  }
  .frame:not([data-shape='narrow']) .tally {
    max-width: 22em;
  }
  .frame:not([data-shape='narrow']) .gauges {
    gap: 0 1.4em;
  }
  [data-shape='wide'] :is(.title, .next, .gauge span) {
    font-size: 0.8125em;
  }
  [data-cramped] .hud {
    padding-top: 3px;
    grid-template: auto 2.3em minmax(0.5em, auto) / auto minmax(min-content, 1fr) minmax(var(--_gauges, 0), 1fr) auto;
  }
  [data-cramped] .tally {
    display: contents;
    white-space: normal;
    word-break: keep-all;
  }
`;
