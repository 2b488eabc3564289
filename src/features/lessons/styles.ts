import { css } from 'lit';

export const lessonStyles = css`
  .lesson {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: center;
    gap: 2px 8px;
    padding: 4px 8px;
    background: var(--_tint);
  }
  .lesson > b {
    font-size: 0.8125em;
  }
  .lesson > span {
    display: flex;
  }
  .lesson > b + span {
    justify-content: end;
  }
  .lesson p {
    grid-column: 1 / -1;
    align-content: center;
    min-height: 3.75em;
    padding-inline: 4px;
    font-size: 0.875em;
    font-weight: 700;
  }
  .wrong p {
    color: var(--_bad);
  }
  .done p {
    color: var(--_good);
  }
  [data-shape='wide'] .lesson {
    grid-template-columns: minmax(5em, auto) auto 1fr minmax(8em, auto);
    column-gap: 16px;
  }
  [data-shape='wide'] .lesson p {
    grid-area: 1 / 3;
    font-size: 0.9375em;
  }
  [data-shape='low'] .lesson {
    width: 11.5em;
    grid-template: auto auto 1fr / auto 1fr;
    column-gap: 0;
    padding-inline: 4px;
    overflow: hidden auto;
  }
  [data-shape='low'] .lesson > b {
    grid-area: 2 / 1 / 3 / 3;
    padding-inline: 4px;
  }
  [data-shape='low'] .lesson p {
    align-self: start;
    font-size: 0.8125em;
  }
`;
