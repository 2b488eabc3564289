/** The element's size, its frame, and the board in it. */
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
    /* Padding can follow the width: a wide puzzle may be as low as a phone on its side, and a narrow one may not. */
    padding-top: clamp(clamp(21em, 34em - (100% - 34em) * 20, 34em), 100svh, 44em);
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
  .unmeasured,
  .covered .play {
    visibility: hidden;
  }
  .board {
    position: relative;
    flex: 1;
    min-height: 140px;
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
`;
