/** What every card over the board has. */
import { css } from 'lit';

export const sheetStyles = css`
  .sheet {
    position: absolute;
    inset: 0;
    z-index: 2;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 8px;
    background: #0e0c1280;
  }
  @keyframes appear {
    from {
      opacity: 0;
      pointer-events: none;
    }
  }
  .covered .sheet {
    background: var(--_board);
  }
  .card {
    display: flex;
    flex-direction: column;
    width: 23em;
    max-width: 100%;
    max-height: 100%;
    overflow: clip;
    hyphens: auto;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_surface);
    box-shadow: 0 8px 30px #0005;
  }
  [data-cramped] .card {
    hyphens: manual;
  }
  .contents {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: max-content;
    align-content: start;
    gap: 8px;
    min-height: 0;
    padding: 12px 14px;
    overflow: hidden auto;
    outline-offset: -3px;
  }
  .heading {
    display: flex;
    align-items: center;
    gap: 8px;
    font-size: 1.125em;
  }
  .heading b {
    flex: 1;
  }
  .heading .button {
    margin: -8px;
  }
:is(.paused, .loading) .card {
    width: 13em;
    text-align: center;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .card > .actions {
    padding: 4px 10px 10px;
  }
  .actions .button {
    flex: 1 1 40%;
    min-width: min-content;
  }
  .extras {
    justify-content: center;
    gap: 0 4px;
  }
  .extras .button {
    flex: 0 1 auto;
    padding-inline: 6px;
    border: 0;
    background: none;
    box-shadow: none;
    color: var(--_accent);
    text-decoration: underline 1px;
    text-underline-offset: 3px;
  }
  .extras svg {
    display: none;
  }
`;
