/** Shows a record on the board, with controls in place of the puzzle's buttons. */
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Feature, FeatureContext } from '../../element/feature.js';
import type { Button, Screen } from '../../element/screen.js';
import { button } from '../../element/ui/button.js';
import { CLOSE, LEFT, PAUSE, PLAY, RIGHT } from '../../kit/icons.js';
import { REPLAY } from './messages.js';
import { type ReplayRequest, ReplayScene } from './replay-scene.js';
import { replayStyles } from './styles.js';

const replayOn = ({ snapshot: { scene } }: Screen): ReplayScene | undefined =>
  scene instanceof ReplayScene ? scene : undefined;

function replayButtons({ send, t }: Screen, { position, moves, speed, dueAt }: ReplayScene): Button[] {
  const tool = (id: string, label: string, icon: string | undefined, action: string, value?: number): Button => ({
    id,
    label,
    icon,
    bare: !!icon,
    place: 'inset',
    press: () => send({ type: 'steer-scene', action, value }),
  });
  const isPlaying = dueAt !== undefined;
  return [
    { ...tool('replay-back', t('replay-back'), LEFT, 'seek', position - 1), disabled: !position },
    isPlaying ? tool('replay-pause', t('pause'), PAUSE, 'rest') : tool('replay-play', t('replay-play'), PLAY, 'play'),
    { ...tool('replay-forward', t('replay-forward'), RIGHT, 'step'), disabled: position === moves.length },
    {
      ...tool('replay-speed', t('replay-speed', { number: speed }), undefined, 'speed'),
      text: `${t('number', { number: speed })}×`,
    },
    { ...tool('close', t('close'), CLOSE, 'close'), press: () => send({ type: 'back-to-game' }) },
  ];
}

function replayBar(screen: Screen, replay: ReplayScene): TemplateResult {
  const { send, t } = screen;
  const { position, moves } = replay;
  const seek = ({ target }: Event): void =>
    send({ type: 'steer-scene', action: 'seek', value: (target as HTMLInputElement).valueAsNumber });
  return html`<div class="replay" part="replay" role="group" aria-label=${t(replay.title)}>
    <input
      type="range"
      max=${moves.length}
      .value=${live(String(position))}
      aria-label=${t('replay-position')}
      aria-valuetext=${t('replay-move', { count: position, total: moves.length })}
      @input=${seek}
    />
    ${replayButtons(screen, replay).map((each) => button(each))}
  </div>`;
}

export const create = ({ puzzle, ports }: FeatureContext): Feature => ({
  messages: REPLAY,
  styles: [replayStyles],

  answer: (_name, request) =>
    ports.send({ type: 'open-scene', scene: new ReplayScene(puzzle, request as ReplayRequest) }),

  buttons(screen) {
    const replay = replayOn(screen);
    return replay ? replayButtons(screen, replay) : [];
  },

  render(place, screen) {
    const replay = place === 'below' ? replayOn(screen) : undefined;
    return replay && replayBar(screen, replay);
  },

  advice(screen) {
    const { t } = screen;
    const replay = replayOn(screen);
    const text = replay && t('replay-move', { count: replay.position, total: replay.moves.length });
    return text ? { text: t('named', { name: t(replay.title), text }) } : undefined;
  },
});
