/** The controls that stand in place of the puzzle's buttons during a replay. */
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Command } from '../../engine/commands.js';
import type { Replay } from '../../engine/replay.js';
import { CLOSE, LEFT, PAUSE, PLAY, RIGHT } from '../../kit/icons.js';
import type { Button, Commands, Screen } from '../screen.js';
import { button } from '../ui/button.js';

export function replayButtons({ snapshot: { mode }, t }: Screen, { send }: Commands): Button[] {
  if (mode.is !== 'replay') return [];
  const { position, moves, speed, dueAt } = mode.replay;
  const tool = (id: string, label: string, icon: string, command: Command, disabled?: boolean): Button => ({
    ...{ id, label: t(label), icon, bare: true, place: 'replay', disabled },
    press: () => send(command),
  });
  return [
    tool('replay-back', 'replay-back', LEFT, { type: 'seek', position: position - 1 }, !position),
    dueAt === undefined
      ? tool('replay-play', 'replay-play', PLAY, { type: 'replay', do: 'play' })
      : tool('replay-pause', 'pause', PAUSE, { type: 'replay', do: 'pause' }),
    tool('replay-forward', 'replay-forward', RIGHT, { type: 'replay', do: 'step' }, position === moves.length),
    {
      ...{
        id: 'replay-speed',
        label: t('replay-speed', { number: speed }),
        text: t('speed-value', { number: speed }),
        place: 'replay',
      },
      press: () => send({ type: 'replay', do: 'speed' }),
    },
    tool('close', 'close', CLOSE, { type: 'back-to-game' }),
  ];
}

/** A step button that cannot be used keeps its place here, or the next press would land on its neighbor. */
export function replayBar(
  { t }: Screen,
  { position, moves }: Replay,
  buttons: readonly Button[],
  { send }: Commands,
): TemplateResult {
  return html`<div class="replay" part="replay" role="group" aria-label=${t('replay')}>
    <input
      type="range"
      max=${moves.length}
      .value=${live(String(position))}
      aria-label=${t('replay-position')}
      aria-valuetext=${t('replay-move', { count: position, total: moves.length })}
      @input=${({ target }: Event) => send({ type: 'seek', position: (target as HTMLInputElement).valueAsNumber })}
    />
    ${buttons.filter(({ place }) => place === 'replay').map((each) => button(each))}
  </div>`;
}
