/** Sound effects, synthesized. The audio device is opened by the first sound, and rests between sounds. */

/** A wave, a length in seconds, a slide in semitones, and the notes, in semitones above 440 Hz. */
const CUES = {
  pick: ['sine', 0.06, 3, 3],
  place: ['triangle', 0.11, -7, -9],
  strike: ['square', 0.09, -2, 14],
  cut: ['sawtooth', 0.07, -10, 8, 5],
  good: ['sine', 0.2, 0, 3, 10],
  great: ['triangle', 0.26, 0, 3, 7, 10, 15],
  bad: ['triangle', 0.18, -4, -14],
  end: ['triangle', 0.5, 0, -2, 3, 7, 10, 15],
} as const;

export type Cue = keyof typeof CUES;

export class Sound {
  #audio?: AudioContext;
  #voices = 0;

  /** `step` raises the pitch by whole tones. `delay` is in seconds. */
  play(cue: Cue, step: number, delay: number): void {
    // Before the visitor has touched the page, a browser would only warn.
    if (typeof AudioContext === 'undefined' || navigator.userActivation?.hasBeenActive === false) return;
    const audio = (this.#audio ??= new AudioContext());
    const [type, length, slide, ...notes] = CUES[cue];
    const ignore = (): void => undefined;
    audio.resume().catch(ignore);
    notes.forEach((note, i) => {
      const start = audio.currentTime + delay + i * 0.07;
      const hertz = 440 * 2 ** ((note + Math.min(step, 8) * 2) / 12);
      const voice = new OscillatorNode(audio, { type });
      const volume = new GainNode(audio, { gain: 0 });
      voice.frequency
        .setValueAtTime(hertz, start)
        .exponentialRampToValueAtTime(hertz * 2 ** (slide / 12), start + length);
      volume.gain.setValueAtTime(type.startsWith('s') && type !== 'sine' ? 0.04 : 0.14, start);
      volume.gain.exponentialRampToValueAtTime(0.001, start + length);
      voice.connect(volume).connect(audio.destination);
      voice.onended = () => audio === this.#audio && !--this.#voices && audio.suspend().catch(ignore);
      this.#voices++;
      voice.start(start);
      voice.stop(start + length);
    });
  }

  stop(): void {
    void this.#audio?.close();
    this.#audio = undefined;
    this.#voices = 0;
  }
}
