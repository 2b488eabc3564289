import { css } from 'lit';

export const menuStyles = css`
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
`;
