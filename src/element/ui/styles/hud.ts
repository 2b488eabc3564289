/** The bar with the score. */
import { css } from 'lit';

export const hudStyles = css`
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
    grid-template-rows: auto 1.7em;
    align-items: center;
    flex: 1 1 6em;
    container-type: inline-size;
    white-space: nowrap;
  }
  .title {
    font-size: min(0.75em, 10.5cqi);
  }
  .score {
    font-size: min(1.5em, 160cqi / var(--digits));
    line-height: 1.1;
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
  @container (width < 34em) or ((width < 44em) and (height >= 32em)) {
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
`;
