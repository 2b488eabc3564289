<!-- The host's own game. It hands one step to the puzzle, and takes back the result. -->
<script lang="ts">
  import Crafting, { type Result } from './Crafting.svelte';

  const TARGET = 40;

  let crafting = $state(false);
  let attempts = $state(0);
  let sails = $state(0);
  let result = $state<Result>();
  let start = $state<HTMLButtonElement>();

  function finish(made: Result): void {
    result = made;
    crafting = false;
    attempts++;
    if (made.won) sails++;
  }

  // The button that the player last pressed is gone, so the focus needs a new place.
  $effect(() => {
    if (result) start?.focus();
  });
</script>

<div class="game">
  <header>
    <h1>Long Passage</h1>
    <p>Sails: <output>{sails}</output></p>
  </header>
  {#if crafting}
    <Crafting seed="sail-{attempts}" target={TARGET} onfinish={finish} />
  {:else}
    <section>
      <svg viewBox="0 0 120 100" aria-hidden="true">
        <path d="M62 6v62h42C98 42 84 20 62 6zM56 18 22 68h34z" fill={result?.won ? '#fff4dc' : '#ffffff30'} />
        <path d="M14 74h94L94 92H30z" fill="#ffc25c" />
      </svg>
      {#if !result}
        <h2>The storm has torn your sail</h2>
        <p id="story">Sew patches of one color into rectangles. You need {TARGET} points, and you have one minute.</p>
      {:else if result.won}
        <h2>The sail holds</h2>
        <p id="story">You sewed {result.score} points, with {result.seconds} seconds to spare.</p>
      {:else}
        <h2>The sail is still torn</h2>
        <p id="story">You sewed {result.score} of {TARGET} points.</p>
      {/if}
      <button bind:this={start} aria-describedby="story" onclick={() => (crafting = true)}>Sew a sail</button>
    </section>
  {/if}
</div>

<style>
  :global(body) {
    margin: 0;
    background: #0c2433;
    color: #f2f8fb;
    color-scheme: dark;
    font: 1rem/1.4 system-ui, sans-serif;
  }
  .game :global(button) {
    min-height: 3rem;
    padding: 0 0.75rem;
    border: 0;
    border-radius: 0.5rem;
    background: #27526b;
    color: inherit;
    font: inherit;
    font-weight: 700;
    cursor: pointer;
    touch-action: manipulation;
  }
  .game {
    display: flex;
    flex-direction: column;
    box-sizing: border-box;
    max-width: 46rem;
    height: 100dvh;
    min-height: 30rem;
    margin: auto;
    padding: 0 0.5rem 0.5rem;
  }
  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
  }
  h1,
  header p {
    margin: 0.5rem 0;
  }
  h1 {
    font: italic 700 1.3rem Georgia, serif;
  }
  section {
    max-width: 22rem;
    margin: auto;
    text-align: center;
  }
  svg {
    width: 11rem;
  }
  .game section button {
    padding: 0 2rem;
    background: #ffc25c;
    color: #0c2433;
  }
</style>
