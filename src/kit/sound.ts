/** Sounds as data. The element synthesizes them, each time with a little variation. */

/** One tone, or one band of noise, that swells softly and dies away. */
export interface Voice {
  readonly wave: 'sine' | 'triangle' | 'sawtooth' | 'noise';
  /** The pitch, or for noise the middle of its band. */
  readonly hertz: number;
  /** The pitch that it slides to. */
  readonly to?: number;
  readonly ms: number;
  /** From 0 to 1. Left out, it is 0.5. */
  readonly gain?: number;
  /** Milliseconds after the start of the sound. */
  readonly delay?: number;
  /** Milliseconds to full loudness. Left out, it is 5. */
  readonly attack?: number;
}

export interface Sound {
  readonly voices: readonly Voice[];
  /** Milliseconds of vibration, on a device that has it. */
  readonly buzz?: number;
}

/** A puzzle's own sounds, by name. Every puzzle also has `pick`, `good`, `great` and `bad`, and may replace them. */
export type Sounds = Readonly<Record<string, Sound>>;
