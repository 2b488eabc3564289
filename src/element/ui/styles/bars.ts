/** The strips round the board: advice, status, controls, the lesson and the replay. */
import { css } from 'lit';

export const barStyles = css`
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
    flex: none;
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
    min-width: 0;
    padding: 0 4px 6px;
    direction: ltr;
  }
  .replay input {
    flex: 1 1 100%;
    height: 32px;
    margin: 0 8px;
    accent-color: var(--_accent);
  }
  @container (width >= 44em) and (height >= 32em) {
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
  @container (width >= 44em) and (height >= 32em) {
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

  /* Low and wide, as on a phone on its side: the board takes the whole height, and all else stands beside it. */
  @container (width >= 34em) and (height < 32em) {
    .play {
      display: grid;
      grid-template: auto 1fr / 1fr max(12.5em, 24%);
    }
    .board {
      grid-area: 1 / 1 / 3;
    }
    .advice {
      flex-wrap: wrap;
      justify-content: center;
    }
    .advice .note {
      height: 5.2em;
    }
    .foot {
      align-content: end;
    }
    .lesson {
      grid-template-columns: 1fr;
    }
    .controls .button {
      flex: 1 1 auto;
    }
  }
`;
