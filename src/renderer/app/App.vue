<script setup lang="ts">
import { DEFAULT_RULESET } from '@core/rulesets'
import CutOffBanner from '../host/CutOffBanner.vue'
import AppShell from './AppShell.vue'
import { bridge } from './bridge'
import { useCampaign } from './campaign-store'
import { useNotices } from './notices'
import { useKeys } from './use-keys'

const store = useCampaign()
const notices = useNotices()
useKeys()

function create(sample: boolean): void {
  void bridge.call('campaign.create', {
    name: sample ? 'Sample campaign' : 'My campaign',
    ruleset: DEFAULT_RULESET,
    sample,
  })
}
</script>

<template>
  <AppShell v-if="store.opened" :key="store.key" />
  <main v-else-if="store.app" class="page stack">
    <h1>Belay</h1>
    <div class="row">
      <button class="primary" @click="create(true)">Open the sample campaign</button>
      <button @click="create(false)">Start an empty campaign</button>
    </div>
  </main>
  <CutOffBanner />
  <div class="notice-area" role="status">
    <p v-if="notices.current" class="notice" :class="notices.current.tone">{{ notices.current.text }}</p>
  </div>
</template>

<style scoped>
.notice-area {
  position: fixed;
  inset: 3.25rem 0 auto;
  display: grid;
  justify-content: center;
  pointer-events: none;
  z-index: 100;
}
.notice {
  max-width: 60ch;
  padding: var(--s2) var(--s4);
  border-radius: var(--radius);
  background: var(--ink);
  color: var(--surface);
  box-shadow: var(--shadow);
}
.notice.bad {
  background: var(--bad);
}
</style>
