/** Buttons, and the twins over the canvas. */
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
    border-radius: var(--_panel-radius);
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
    background: var(--_card);
    box-shadow: inset 0 -3px rgb(0 0 0 / calc(var(--_texture) * 0.11));
    font-size: 0.875em;
    font-weight: 700;
    line-height: 1.1;
    -webkit-user-select: none;
    user-select: none;
  }
  .button:lang(ja) {
    word-break: keep-all;
    overflow-wrap: break-word;
  }
  .primary {
    border-color: transparent;
    background: var(--_accent);
    color: var(--_on-accent);
  }
  .button[aria-pressed='true'] {
    background: var(--_ink);
    color: var(--_surface);
  }
  .button:active {
    box-shadow: inset 0 2px 3px #0003;
  }
  .button[aria-disabled] {
    opacity: 0.45;
    cursor: default;
  }
  .bare,
  .aids .button {
    border-color: transparent;
    background: none;
    box-shadow: none;
    outline-color: currentColor;
    outline-offset: -4px;
  }
  .aids [data-id='learn'] {
    color: var(--_accent);
    text-decoration: underline 2px;
    text-underline-offset: 4px;
  }
  @media (hover: hover) {
    .button:hover:not([aria-disabled]) {
      background-image: linear-gradient(#8882 0 0);
    }
  }
  .bare span {
    display: none;
  }
  /* Where there is no room beside an icon, its word goes under it: a finger cannot hover for a tooltip. */
  .frame:not([data-shape='wide']) .controls .iconic,
  .card > .actions .iconic {
    flex-direction: column;
    gap: 0;
    padding: 0 3px 2px;
  }
  .frame:not([data-shape='wide']) .controls .iconic span,
  .card > .actions .iconic span {
    max-width: 100%;
    font-size: max(11px, 0.78em);
    font-weight: 700;
    line-height: 1.2;
  }
  /* The row under the board keeps its height, so there a long word is cut short. Elsewhere it wraps. */
  [data-shape='narrow'] .controls > .iconic span {
    overflow-x: clip;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  [data-shape='wide'] .controls .button {
    flex-basis: auto;
    min-width: 7em;
    padding-inline: 14px;
  }

  .twin {
    position: absolute;
    outline-offset: -2px;
  }
  .frame:not(.keys) :is(.twin, .card, .contents) {
    outline: 0;
  }
  .keys .twin:focus-visible {
    box-shadow: inset 0 0 0 4px var(--_surface);
  }
  .still .twin {
    cursor: default;
  }
  /* Where to press. It beats a few times and then rests, so that a waiting game costs nothing. */
  .target::after {
    content: '';
    position: absolute;
    inset: -1px;
    border: 3px solid var(--_highlight);
    border-radius: inherit;
    box-shadow: 0 0 0 1.5px #16151c;
    pointer-events: none;
    animation: beat 0.4s 4 alternate;
  }
  .aids .target::after {
    inset: 5px 4px;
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
