<!-- One minute of Marlin. The puzzle draws only its board; the score, the countdown and the buttons are the host's. -->
<script lang="ts" module>
  export interface Result {
    won: boolean;
    score: number;
    /** The seconds that were left. */
    seconds: number;
  }
</script>

<script lang="ts">
  import 'shoal-puzzles/marlin';
  import type { PuzzleAction, PuzzleMarlin } from 'shoal-puzzles/marlin';
  import type {} from 'shoal-puzzles/svelte';
  import { onMount } from 'svelte';

  const SECONDS = 60;
  /** These actions keep their places under the player's thumbs. The extras are shown while they are on offer. */
  const PAD: Record<string, string> = { left: '←', turn: '↻', right: '→', drop: '↓' };
  const EXTRAS = ['mode', 'up', 'down', 'use', 'finish', 'recycle-cloth', 'menu'];

  let { seed, target, onfinish }: { seed: string; target: number; onfinish: (result: Result) => void } = $props();

  let puzzle: PuzzleMarlin;
  let score = $state(0);
  let seconds = $state(SECONDS);
  let actions = $state.raw<PuzzleAction[]>([]);

  const pause = $derived(actions.find(({ id }) => id === 'pause' || id === 'resume'));
  const pad = $derived(
    Object.keys(PAD).map((id) => actions.find((each) => each.id === id) ?? { id, label: id, disabled: true }),
  );
  const extras = $derived(actions.filter(({ id, disabled }) => EXTRAS.includes(id) && !disabled));

  onMount(() => {
    puzzle.focus();
    puzzle.startClock();
  });
</script>

<div class="status">
  <label>{score} of {target} <progress max={target} value={score}></progress></label>
  <span role="timer" aria-label="Seconds left" class={{ urgent: seconds <= 10 }}>{seconds}</span>
  <button disabled={!pause || pause.disabled} onclick={() => pause && puzzle.perform(pause.id)}>
    {pause?.label ?? 'Pause'}
  </button>
</div>

<puzzle-marlin
  bind:this={puzzle}
  chrome="none"
  autopause="false"
  theme="dark"
  scoring="piecework"
  {seed}
  {target}
  time-limit={SECONDS}
  onpuzzle-actions={({ detail }) => (actions = detail.actions)}
  onpuzzle-tick={({ detail }) => (seconds = detail.seconds)}
  onpuzzle-change={({ detail }) => (score = detail.score)}
  onpuzzle-end={({ detail }) => onfinish({ won: detail.outcome === 'won', score: detail.score, seconds })}
></puzzle-marlin>

<div class="pad" role="group" aria-label="Controls">
  {#each pad as { id, label, disabled } (id)}
    <button class={id} aria-label={label} {disabled} onclick={() => puzzle.perform(id)}>{PAD[id]}</button>
  {/each}
</div>
<div class="extras">
  {#each extras as { id, label } (id)}
    <button onclick={() => puzzle.perform(id)}>{label}</button>
  {/each}
</div>

<style>
  puzzle-marlin {
    flex: 1;
    height: 0;
    min-height: 0;
    margin-block: 0.5rem;
    --puzzle-surface: #16394d;
    --puzzle-board: #16394d;
    --puzzle-card: #27526b;
    --puzzle-ink: #f2f8fb;
    --puzzle-accent: #ffc25c;
    --puzzle-radius: 8px;
  }
  .status {
    display: flex;
    align-items: center;
    gap: 1rem;
    font-weight: 700;
  }
  label {
    flex: 1;
  }
  progress {
    display: block;
    width: 100%;
    accent-color: #ffc25c;
  }
  [role='timer'] {
    min-width: 2ch;
    font-size: 2rem;
    font-variant-numeric: tabular-nums;
  }
  .urgent {
    color: #ff9d8c;
  }
  .pad,
  .extras {
    display: flex;
    gap: 0.4rem;
  }
  div.pad button {
    flex: 1;
    font-size: 1.5rem;
  }
  .extras {
    justify-content: end;
    margin-top: 0.4rem;
  }
  div.extras button {
    min-height: 2.75rem;
    font-size: 0.8rem;
  }
  div.pad button.drop {
    background: #ffc25c;
    color: #0c2433;
  }
  button:disabled {
    opacity: 0.4;
  }
</style>
