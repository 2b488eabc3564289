/** The themes and palettes. Each `--_name` is the host's `--puzzle-name`, or else the theme's own. */
import { css } from 'lit';

export const colorStyles = css`
  .frame {
    color-scheme: light dark;
    --_scheme: light-dark(#fff, #000);
    --_surface: var(--puzzle-surface, light-dark(#fbf2df, #2e2119));
    --_board: var(--puzzle-board, light-dark(#ecd9b4, #1f1611));
    --_ink: var(--puzzle-ink, light-dark(#39220f, #f7ead3));
    --_accent: var(--puzzle-accent, light-dark(#a8400f, #f5b15c));
    --_on-accent: var(--puzzle-on-accent, light-dark(#fff, #2b1608));
    --_hud: var(--puzzle-hud, light-dark(#5d3518, #472a15));
    --_on-hud: var(--puzzle-on-hud, #fff3dc);
    --_wood: var(--puzzle-wood, light-dark(#b57c42, #8d5c30));
    --_good: var(--puzzle-good, light-dark(#1b6b34, #86dd98));
    --_bad: var(--puzzle-bad, light-dark(#b0231b, #ff9d8c));
    --_line: color-mix(in srgb, var(--_ink) 24%, transparent);
    --_red: var(--puzzle-red, var(--_1));
    --_green: var(--puzzle-green, var(--_2));
    --_blue: var(--puzzle-blue, var(--_3));
    --_purple: var(--puzzle-purple, var(--_4));
    --_yellow: var(--puzzle-yellow, var(--_5));
    --_orange: var(--puzzle-orange, var(--_6));
  }
  .light {
    color-scheme: light;
  }
  .dark {
    color-scheme: dark;
  }
  .classic {
    --_1: #cf4436;
    --_2: #62a94f;
    --_3: #3a78c2;
    --_4: #7d489f;
    --_5: #f0c743;
    --_6: #ec8a34;
  }
  .bold {
    --_1: #f01830;
    --_2: #17c93f;
    --_3: #1257f5;
    --_4: #b014d6;
    --_5: #ffe512;
    --_6: #ff8a00;
  }
  .blue {
    --_1: #274796;
    --_2: #169c9c;
    --_3: #7cc0f5;
    --_4: #7462d8;
    --_5: #ddf1fb;
    --_6: #6f8499;
  }
  /* Okabe and Ito's colors. */
  .colorblind {
    --_1: #d55e00;
    --_2: #009e73;
    --_3: #0072b2;
    --_4: #cc79a7;
    --_5: #f0e442;
    --_6: #e69f00;
  }
  .probes i {
    forced-color-adjust: none;
    transition:
      color 1ms step-start,
      font-family 1ms step-start allow-discrete;
  }
`;
