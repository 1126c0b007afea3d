<script setup lang="ts">
import { computed } from 'vue'
import CampaignsScreen from '../campaigns/CampaignsScreen.vue'
import FirstRun from '../campaigns/FirstRun.vue'
import TroubleBanner from '../campaigns/TroubleBanner.vue'
import CutOffBanner from '../host/CutOffBanner.vue'
import AppShell from './AppShell.vue'
import { useCampaign } from './campaign-store'
import { useNotices } from './notices'
import { useKeys } from './use-keys'

const store = useCampaign()
const notices = useNotices()
useKeys()

const firstRun = computed(() => store.app?.campaigns.length === 0 && store.app.deleted.length === 0)
</script>

<template>
  <AppShell v-if="store.opened" :key="store.key" />
  <FirstRun v-else-if="firstRun" />
  <main v-else-if="store.app"><CampaignsScreen /></main>
  <TroubleBanner v-if="store.app?.trouble" :trouble="store.app.trouble" />
  <CutOffBanner />
  <div class="notice-area" role="status">
    <p v-if="notices.current" class="notice" :class="notices.current.tone">{{ notices.current.text }}</p>
  </div>
</template>

<style scoped>
.notice-area {
  position: fixed;
  inset: auto var(--s4) 3.75rem auto;
  pointer-events: none;
  z-index: 100;
}
.notice {
  max-width: 26rem;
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
