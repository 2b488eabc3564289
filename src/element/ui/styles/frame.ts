/** The element's size, and the layout of the HUD, the board and the lines round it. */
import { css } from 'lit';

export const frameStyles = css`
  :host {
    display: block;
    position: relative;
    box-sizing: border-box;
    width: 100%;
    width: -webkit-fill-available;
    width: stretch;
    min-width: 0;
    min-height: 0;
    overflow: clip;
  }
  :host([hidden]) {
    display: none;
  }
  /* Only this spacer is in the flow, so nothing in the game can feed back into the element's size. */
  :host::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(0, 45em);
    height: clamp(34em, 100svh, 44em);
  }
  :host::before,
  .frame {
    font: 500 var(--puzzle-font-size, max(1rem, 16px)) / 1.25 var(--puzzle-font, ui-rounded, system-ui, sans-serif);
  }
  * {
    box-sizing: border-box;
  }
  p {
    margin: 0;
  }
  .frame {
    position: absolute;
    inset: 0;
    container-type: size;
    isolation: isolate;
    display: flex;
    flex-direction: column;
    overflow: clip;
    border-radius: var(--puzzle-radius, 14px);
    outline: 0;
    background: var(--_surface);
    color: var(--_ink);
    text-align: start;
    text-indent: 0;
    text-transform: none;
    text-shadow: none;
    letter-spacing: normal;
    word-spacing: normal;
    white-space: normal;
    font-variant-numeric: tabular-nums;
    -webkit-tap-highlight-color: transparent;
  }
  .frame::after {
    content: '';
    position: absolute;
    inset: 0;
    z-index: 4;
    border: 1px solid var(--_line);
    border-radius: inherit;
    pointer-events: none;
  }
  shoal-puzzles-panel {
    display: contents;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }

  .hud {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 12px;
    padding: 3px 4px 3px 12px;
    background:
      linear-gradient(#ffffff14, #00000024),
      repeating-linear-gradient(179deg, #0000 0 5px, #00000014 6px, #0000 7px 12px, #ffffff08 13px) var(--_hud);
    color: var(--_on-hud);
    box-shadow: 0 2px 5px #0004;
    z-index: 3;
  }
  .tally {
    display: grid;
    flex: 1 1 6em;
    container-type: inline-size;
    white-space: nowrap;
  }
  .title {
    font-size: min(0.75em, 10.5cqi);
  }
  .score {
    font-size: min(1.5em, 160cqi / var(--digits));
    line-height: 1.7rem;
    font-weight: 800;
  }
  .gauges,
  .practice,
  .tools {
    display: flex;
    align-items: center;
  }
  .gauges {
    gap: 2px 18px;
    flex-wrap: wrap;
    font-size: 0.8125em;
  }
  .gauge {
    display: flex;
    align-items: center;
    gap: 0.4em;
    white-space: nowrap;
  }
  .gauge b {
    font-size: 1.15em;
  }
  .gauge i {
    flex: 1;
    min-width: 1.5em;
    width: 5em;
    height: 0.6em;
    border-radius: 1em;
    background: linear-gradient(90deg, #ffd166 var(--fill), #0006 0);
    box-shadow: 0 1px #fff3;
    forced-color-adjust: none;
  }
  .urgent b {
    padding: 0 0.3em;
    border-radius: 0.3em;
    background: #ffd9cf;
    color: #8c150d;
  }
  @container (width < 44em) {
    .gauges {
      order: 1;
      flex: 1 1 100%;
      min-height: 1.7em;
      padding-inline-end: 8px;
      column-gap: 12px;
    }
    .gauge:has(i) {
      flex: 1;
    }
    .gauge i {
      width: 0;
    }
  }
  @container (width < 27em) {
    .hud:has(.practice) .gauges {
      flex-basis: calc(100% - 150px);
      gap: 0 8px;
      min-width: 0;
      padding: 0;
    }
    .hud:has(.practice) .tally {
      flex-basis: calc(100% - 150px);
    }
    .practice {
      order: 2;
    }
  }

  .body {
    position: relative;
    flex: 1;
    min-height: 0;
  }
  .play {
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: hidden auto;
  }
  .covered .play {
    visibility: hidden;
  }
  .board {
    position: relative;
    flex: 1;
    min-height: 180px;
    overflow: clip;
    direction: ltr;
    background: radial-gradient(120% 120% at 15% 0, #ffd9a024, #0000 55%, #0000001a) var(--_board);
    box-shadow: inset 0 1px 4px #0003;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
    touch-action: manipulation;
    forced-color-adjust: none;
    color: var(--_ink);
  }
  .board canvas {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  .holding,
  .holding .twin,
  .board:not(.still) .drag {
    touch-action: none;
  }

  /* A note keeps its height whatever it says, so the board never jumps. Long text spills over the board's edge. */
  .note {
    position: relative;
    z-index: 2;
    flex: 1 1 14em;
    height: 2.75em;
    font-size: 0.8125em;
  }
  .note p {
    position: absolute;
    inset: 0 0 auto;
    display: flex;
    align-items: center;
    min-height: 100%;
    padding: 0 12px;
    line-height: 1.2;
    background: var(--_surface);
    pointer-events: none;
  }
  .advice {
    display: flex;
    align-items: center;
  }
  .advice .note {
    height: max(46px, 3.3em);
    font-weight: 600;
  }
  .advice .button {
    margin-inline-end: 4px;
  }
  .tip p,
  .hint p {
    background: color-mix(in srgb, #ffc94d 20%, var(--_surface));
    border-inline-start: 4px solid var(--_accent);
  }
  .status p {
    inset: auto 0 0;
    justify-content: center;
    text-align: center;
  }
  .refused {
    color: var(--_bad);
    font-weight: 700;
  }
  .foot {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
  }
  .controls,
  .replay {
    display: flex;
    flex: 1 1 100%;
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px;
    padding: 0 4px 6px;
    direction: ltr;
  }
  .replay input {
    flex: 1 1 100%;
    height: 32px;
    margin: 0 8px;
    accent-color: var(--_accent);
  }
  @container (width >= 44em) {
    .note {
      font-size: 0.9375em;
    }
    .advice .note {
      height: 3em;
    }
    .status p {
      justify-content: start;
      text-align: start;
    }
    .controls {
      flex: 0 1 auto;
      padding: 6px 8px;
    }
    .replay {
      align-items: center;
      padding: 6px 8px;
    }
    .replay input {
      flex: 1;
    }
  }

  .lesson {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    padding: 3px 4px 4px 12px;
    background: color-mix(in srgb, #ffc94d 20%, var(--_surface));
  }
  .lesson > b {
    font-size: 0.8125em;
  }
  .lesson > span {
    display: flex;
    gap: 4px;
  }
  .lesson p {
    grid-column: 1 / -1;
    min-height: 3.75em;
    padding-inline-end: 8px;
    font-size: 0.875em;
    font-weight: 600;
  }
  .wrong p {
    color: var(--_bad);
  }
  .done p {
    color: var(--_good);
  }
  @container (width >= 44em) {
    .lesson {
      grid-template-columns: auto 1fr auto;
      gap: 16px;
    }
    .lesson p {
      grid-area: 1 / 2;
      align-content: center;
      font-size: 0.9375em;
    }
  }
`;
