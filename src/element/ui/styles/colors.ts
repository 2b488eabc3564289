/** The themes and palettes. Each `--_name` is the host's `--puzzle-name`, or else the room's own. */
import { css } from 'lit';

export const colorStyles = css`
  .frame {
    color-scheme: light dark;
    --_scheme: light-dark(#fff, #000);
    --_surface: var(--puzzle-surface, var(--_room-surface));
    --_board: var(--puzzle-board, var(--_room-board));
    --_host-board: var(--puzzle-board);
    --_card: var(--puzzle-card, var(--puzzle-surface, var(--_room-card)));
    --_ink: var(--puzzle-ink, var(--_room-ink));
    --_accent: var(--puzzle-accent, var(--_room-accent));
    --_on-accent: var(--puzzle-on-accent, light-dark(#fff, #14131a));
    --_hud: var(--puzzle-hud, var(--_room-hud));
    --_on-hud: var(--puzzle-on-hud, #fff);
    --_wood: var(--puzzle-wood, var(--_room-wood));
    --_highlight: var(--puzzle-highlight, #ffc933);
    --_good: var(--puzzle-good, light-dark(#17622f, #86dd98));
    --_bad: var(--puzzle-bad, light-dark(#a81f18, #ff9d8c));
    --_gain: var(--puzzle-good, #8ff0a4);
    --_loss: var(--puzzle-bad, #ff8f7d);
    --_texture: var(--puzzle-texture, 1);
    --_radius: var(--puzzle-radius, 14px);
    --_panel-radius: min(var(--_radius) * 0.72, 16px);
    --_line: color-mix(in srgb, var(--_ink) 22%, transparent);
    --_tint: color-mix(in srgb, var(--_accent) 13%, var(--_surface));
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
  .inherit {
    color-scheme: inherit;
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
    --_bold-marks: 1;
    --_1: #d55e00;
    --_2: #009e73;
    --_3: #0072b2;
    --_4: #cc79a7;
    --_5: #f0e442;
    --_6: #e69f00;
  }
  .probes i {
    visibility: hidden;
    transition: 1ms step-start;
    transition-property: filter, opacity, border-radius, font-family;
    /* A browser that does not know this drops it alone. In the shorthand, it would drop the whole transition. */
    transition-behavior: allow-discrete;
  }
`;
