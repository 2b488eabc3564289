import { css } from 'lit';

export const helpStyles = css`
  .help .card {
    width: 46em;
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
`;
