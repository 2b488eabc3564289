/** Plays sounds from their descriptions. The audio device is opened by the first sound, and rests between sounds. */
import type { Sound, Sounds, Voice } from '../../kit/sound.js';

/** A major pentatonic scale, in semitones. A chain climbs it, and no two of its notes clash. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];
const LOUDNESS = 0.3;

/** Soft bells, one after another, given in semitones above middle C. */
const tune = (gap: number, ms: number, ...notes: number[]): Sound => ({
  voices: notes.flatMap((note, index): Voice[] => {
    const hertz = 261.6 * 2 ** (note / 12);
    const delay = index * gap;
    return [
      { wave: 'sine', hertz, ms, delay, gain: 0.4, attack: 12 },
      { wave: 'triangle', hertz: hertz * 2, ms: ms / 2, delay, gain: 0.08 },
    ];
  }),
});

const SHARED: Sounds = {
  pick: { voices: [{ wave: 'sine', hertz: 520, to: 620, ms: 60, gain: 0.25 }] },
  good: { ...tune(70, 260, 12, 19), buzz: 10 },
  great: { ...tune(70, 380, 12, 16, 19, 24), buzz: 25 },
  bad: { voices: [{ wave: 'triangle', hertz: 196, to: 156, ms: 180, gain: 0.35, attack: 15 }] },
  'end-booched': tune(220, 500, 3, 1, 0),
  'end-poor': tune(200, 500, 7, 4),
  'end-fine': tune(160, 550, 7, 12),
  'end-good': { ...tune(130, 600, 7, 12, 16), buzz: 20 },
  'end-excellent': { ...tune(110, 700, 7, 12, 16, 19), buzz: 30 },
  'end-incredible': { ...tune(90, 900, 7, 12, 16, 19, 21, 24, 28), buzz: 50 },
};

const ignore = (): void => undefined;

export class Synthesizer {
  readonly #sounds: Sounds;
  #audio?: AudioContext;
  #noise?: AudioBuffer;
  #voices = 0;

  constructor(own: Sounds) {
    this.#sounds = { ...SHARED, ...own };
  }

  play(name: string, step: number, delay: number): void {
    const sound = this.#sounds[name];
    // Before the visitor has touched the page, a browser would only warn.
    if (!sound || typeof AudioContext === 'undefined' || navigator.userActivation?.hasBeenActive === false) return;
    const audio = (this.#audio ??= new AudioContext());
    audio.resume().catch(ignore);
    // No two strokes of a real tool are alike, so each is a little off in pitch.
    const semitones =
      (step < 0 ? step : SCALE[Math.min(Math.round(step), SCALE.length - 1)]) + (Math.random() - 0.5) * 0.25;
    for (const voice of sound.voices) this.#start(audio, voice, 2 ** (semitones / 12), audio.currentTime + delay);
    if (sound.buzz) navigator.vibrate?.([0, delay * 1000, sound.buzz]);
  }

  stop(): void {
    void this.#audio?.close();
    this.#audio = undefined;
    this.#voices = 0;
  }

  #start(
    audio: AudioContext,
    { wave, hertz, to = hertz, ms, gain = 0.5, delay = 0, attack = 5 }: Voice,
    pitch: number,
    at: number,
  ): void {
    const start = at + delay / 1000;
    const end = start + Math.max(ms, attack + 1) / 1000;
    const source =
      wave === 'noise'
        ? new AudioBufferSourceNode(audio, { buffer: (this.#noise ??= whiteNoise(audio)), loop: true })
        : new OscillatorNode(audio, { type: wave });
    const tuned = source instanceof OscillatorNode ? source : new BiquadFilterNode(audio, { type: 'bandpass', Q: 1.5 });
    if (tuned !== source) source.connect(tuned);
    tuned.frequency.setValueAtTime(hertz * pitch, start).exponentialRampToValueAtTime(to * pitch, end);
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain * LOUDNESS * (0.9 + Math.random() * 0.2), start + attack / 1000)
      .exponentialRampToValueAtTime(0.001, end);
    tuned.connect(volume).connect(audio.destination);
    source.onended = () => audio === this.#audio && !--this.#voices && audio.suspend().catch(ignore);
    this.#voices++;
    source.start(start);
    source.stop(end);
  }
}

function whiteNoise({ sampleRate }: AudioContext): AudioBuffer {
  const buffer = new AudioBuffer({ length: sampleRate / 2, sampleRate });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  return buffer;
}
