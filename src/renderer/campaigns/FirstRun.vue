<script setup lang="ts">
import LogoMark from '../ui/LogoMark.vue'
import RulesetChoice from './RulesetChoice.vue'
import { UNNAMED, useNewCampaign } from './use-new-campaign'
import WelcomeArt from './WelcomeArt.vue'

const { name, ruleset, create } = useNewCampaign()
</script>

<template>
  <main>
    <WelcomeArt class="art" />
    <div class="welcome">
      <header class="stack">
        <h1 class="row"><LogoMark /> Belay</h1>
        <p class="muted lead">Keep the party’s ranks, and run their climbs, dives, jumps and flights round by round.</p>
      </header>
      <RulesetChoice v-model="ruleset" />
      <div class="ways">
        <section class="stack">
          <h2>Look around first</h2>
          <p class="muted grow">A party halfway up a sea cliff, and one of them diving.</p>
          <button class="primary" autofocus @click="create('sample')">Open the sample campaign</button>
        </section>
        <form class="stack" @submit.prevent="create('empty')">
          <h2>Or begin your own</h2>
          <input v-model="name" aria-label="Campaign name" maxlength="200" dir="auto" :placeholder="UNNAMED.empty" />
          <button>Start an empty campaign</button>
        </form>
      </div>
      <p class="muted small">Everything is saved as you play, on this computer. Anything can be undone.</p>
    </div>
  </main>
</template>

<style scoped>
main {
  display: grid;
  grid-template-columns: minmax(0, 5fr) minmax(36rem, 7fr);
  min-height: 100vh;
}
.art {
  position: sticky;
  top: 0;
  width: 100%;
  height: 100vh;
}
.welcome {
  display: grid;
  gap: var(--s5);
  place-self: center;
  max-width: 42rem;
  padding: var(--s6);
}
h1 {
  font-size: 2.4rem;
  letter-spacing: -0.02em;
}
.lead {
  font-size: var(--large);
}
.ways {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--s6);
}
.ways .stack {
  justify-content: space-between;
  gap: var(--s3);
}
button,
input {
  padding: var(--s2) var(--s3);
}
</style>
