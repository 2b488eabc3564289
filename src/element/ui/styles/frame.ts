/** The element's size, its frame, and the board in it. These styles come first, as they reset all that a page hands down. */
import { css } from 'lit';

export const frameStyles = css`
  :host {
    display: block;
    position: relative;
    box-sizing: border-box;
    width: 100%;
    width: -moz-available;
    width: -webkit-fill-available;
    width: stretch;
    min-width: 0;
    min-height: 0;
    overflow: clip;
    writing-mode: horizontal-tb;
    break-inside: avoid;
  }
  :host([hidden]) {
    display: none;
  }
  :host::before,
  .frame {
    all: initial;
    font: 500 var(--puzzle-font-size, clamp(16px, 1rem, 32px)) / 1.25 var(--puzzle-font, ui-rounded, system-ui, sans-serif);
  }
  /* Only this spacer is in the flow, so nothing in the game can feed back into the element's size. */
  :host::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(0, 45em);
    /* Padding can follow the width: a wide puzzle may be as low as a phone on its side, and a narrow one may not. */
    padding-top: clamp(clamp(21em, 34em - (100% - 34em) * 20, 34em), 100svh, 44em);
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
    isolation: isolate;
    display: flex;
    flex-direction: column;
    overflow: clip;
    border-radius: var(--_radius);
    outline: 0;
    background: var(--_surface);
    color: var(--_ink);
    /* A page that hides the element, or makes it inert, means all of it. */
    visibility: inherit;
    pointer-events: inherit;
    interactivity: inherit;
    font-variant-numeric: tabular-nums;
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
    line-break: strict;
    -webkit-text-size-adjust: none;
    -webkit-tap-highlight-color: transparent;
  }
  /* Japanese has no spaces, and would otherwise wrap in the middle of a word. */
  .frame:lang(ja) {
    word-break: auto-phrase;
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
  .frame:not([data-shape]) .hud > *,
  .undealt .hud > *,
  .covered .play {
    visibility: hidden;
  }
  .board {
    position: relative;
    isolation: isolate;
    flex: 1;
    min-height: 140px;
    overflow: clip;
    contain: strict;
    direction: ltr;
    background: var(--_board);
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
    touch-action: manipulation;
    forced-color-adjust: none;
  }
  .board canvas {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  .room {
    z-index: -1;
  }
  .board:not(.still) .sideways {
    touch-action: pan-y pinch-zoom;
  }
  .holding,
  .board.holding .twin,
  .board:not(.still) .drag {
    touch-action: none;
  }
  /* A sheet of paper is not as wide as the window that the board was painted for. */
  @media print {
    .board canvas {
      object-fit: contain;
    }
    .twins {
      display: none;
    }
  }
`;
