<script setup lang="ts">
import type { GameRecord } from 'shoal-puzzles/core';
import 'shoal-puzzles/mackerel';
import type {} from 'shoal-puzzles/vue';
import { ref } from 'vue';

const difficulty = ref(2);
const shown = ref(true);
// The game lives in Vue's state, so it outlasts the element.
const record = ref<GameRecord>();
</script>

<template>
  <label>
    Level
    <select v-model.number="difficulty">
      <option v-for="level in 4" :key="level">{{ level }}</option>
    </select>
  </label>
  <button @click="shown = !shown">{{ shown ? 'Hide' : 'Show' }}</button>
  <puzzle-mackerel
    v-if="shown"
    :difficulty="difficulty"
    seed="harbor"
    :setup="{ beads: ['wild'] }"
    :saved="record"
    @puzzle-change="record = $event.detail.record"
  />
  <p>
    Score: <output>{{ record?.score ?? 0 }}</output>
  </p>
</template>
