/** Buttons, and the twins and text over the canvas. */
import { css } from 'lit';

export const widgetStyles = css`
  svg {
    flex: none;
    width: 22px;
    height: 22px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  button {
    margin: 0;
    padding: 0;
    border: 0;
    border-radius: 10px;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
    touch-action: manipulation;
  }
  :focus-visible {
    outline: 3px solid var(--_accent);
    outline-offset: 1px;
  }
  .button {
    position: relative;
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-width: 44px;
    min-height: 44px;
    padding: 0 10px;
    border: 1px solid var(--_line);
    background: linear-gradient(#ffffff1c, #00000010) var(--_surface);
    box-shadow: inset 0 -3px #0000001c;
    font-size: 0.875em;
    font-weight: 700;
    -webkit-user-select: none;
    user-select: none;
  }
  .primary {
    background-color: var(--_accent);
    color: var(--_on-accent);
  }
  .button[aria-pressed='true'] {
    background-color: var(--_ink);
    color: var(--_surface);
    box-shadow: inset 0 2px 3px #0005;
  }
  .button:active {
    box-shadow: inset 0 2px 3px #0003;
  }
  .button[aria-disabled] {
    opacity: 0.45;
    cursor: default;
  }
  .hud .button {
    border-color: transparent;
    background: none;
    box-shadow: none;
    outline-color: currentColor;
    outline-offset: -4px;
  }
  @media (hover: hover) {
    .button:hover:not([aria-disabled]) {
      background-image: linear-gradient(#ffffff29, #ffffff14);
    }
  }
  .bare span {
    display: none;
  }
  /* Where there is no room beside an icon, its word goes under it: a finger cannot hover for a tooltip. */
  @container (width < 60em) {
    .controls .iconic {
      flex-direction: column;
      gap: 0;
      padding-bottom: 2px;
    }
    .controls .iconic span {
      max-width: 100%;
      overflow-x: clip;
      font-size: max(10px, 0.75em);
      font-weight: 500;
      line-height: 1.2;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  }
  @container (width < 26em) {
    .controls {
      column-gap: 2px;
      padding-inline: 2px;
    }
    .controls .button {
      flex: 1 1 auto;
      max-width: 10em;
      padding-inline: 2px;
    }
    /* Six fit the narrowest board, and a longer word must not push one down and so move the board. */
    .controls:not(:has(:nth-child(7 of .button))) {
      flex-wrap: nowrap;
      font-size: min(1em, 4.8cqi);
      overflow-wrap: anywhere;
    }
  }

  .twin,
  .label,
  .log {
    position: absolute;
  }
  .twin {
    outline-offset: -2px;
  }
  .frame:not(.keys) .twin,
  .frame:not(.keys) .card {
    outline: 0;
  }
  .keys .twin:focus-visible {
    box-shadow: inset 0 0 0 4px var(--_surface);
  }
  .still .twin {
    cursor: default;
  }
  .label {
    display: flex;
    align-items: center;
    font-weight: 700;
    line-height: 1.1;
    pointer-events: none;
    unicode-bidi: plaintext;
  }
  .log {
    display: flex;
    flex-direction: column-reverse;
    overflow: hidden auto;
    padding: 4px 8px;
    font-size: 0.75em;
    outline-offset: -3px;
  }
  .log p {
    padding: 1px 0;
    unicode-bidi: plaintext;
  }
  /* Where to press. It beats a few times and then rests, so that a waiting game costs nothing. */
  .target {
    z-index: 1;
  }
  .target::after {
    content: '';
    position: absolute;
    inset: -1px;
    border: 3px solid #ffd23f;
    border-radius: 11px;
    box-shadow:
      0 0 0 1.5px #4a2400,
      0 0 10px 2px #ffb300b0;
    pointer-events: none;
    animation: beat 0.4s 4 alternate;
  }
  @keyframes beat {
    to {
      scale: 1.1;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    *,
    ::after {
      animation: none !important;
    }
  }
  @media (forced-colors: active) {
    .button[aria-pressed='true'] {
      border: 3px solid Highlight;
    }
    .button[aria-disabled] {
      color: GrayText;
      opacity: 1;
    }
  }
`;
