import { css } from 'lit';

export const replayStyles = css`
  .replay {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 4px;
    padding: 4px 8px;
    direction: ltr;
  }
  .replay input {
    flex: 1 1 12em;
    min-width: 0;
    height: 32px;
    margin: 0;
    accent-color: var(--_accent);
  }
  [data-shape='narrow'] .replay input {
    flex-basis: 100%;
  }
  [data-shape='low'] .replay {
    width: 11.5em;
  }
`;
