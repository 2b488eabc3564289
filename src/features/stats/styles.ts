import { css } from 'lit';

export const statsStyles = css`
  .figures {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 8px;
    margin: 0;
    text-align: center;
  }
  .figures div {
    flex: 1;
    display: flex;
    flex-direction: column-reverse;
    justify-content: start;
  }
  .figures dt {
    font-size: 0.85em;
    word-break: keep-all;
  }
  .figures dd {
    margin: 0;
    font-size: 1.7em;
    font-weight: 700;
  }
  .month {
    display: grid;
    grid-template: minmax(44px, auto) / 44px 1fr 44px;
    text-align: center;
    place-items: center;
  }
  .month svg:dir(rtl) {
    scale: -1 1;
  }
  .calendar {
    width: 100%;
    table-layout: fixed;
    border-spacing: 3px;
    font-size: min(0.8125em, 20px);
    white-space: nowrap;
    text-align: center;
  }
  .calendar td {
    position: relative;
    height: 2.6em;
    padding: 0;
    border-radius: calc(var(--_panel-radius) * 0.7);
  }
  .calendar i {
    display: block;
    font-size: 0.55em;
    font-style: normal;
    letter-spacing: -0.05em;
  }
  .played {
    background: var(--_accent);
    color: var(--_on-accent);
    font-weight: 700;
  }
  .calendar .today {
    outline: 2px solid var(--_ink);
  }
`;
