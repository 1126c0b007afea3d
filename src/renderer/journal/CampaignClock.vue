<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { DAY, formatClock, formatTime, parseTime } from '@core/time'
import { useCampaign } from '../app/campaign-store'
import { useShortcuts, type Shortcut } from '../app/shortcuts'
import { campersOf } from '../deeds/campers'
import RestDialog from '../deeds/RestDialog.vue'
import SavedNumber from '../ui/SavedNumber.vue'
import SavedText from '../ui/SavedText.vue'
import ShortcutButton from '../ui/ShortcutButton.vue'

const LAST_DAY = 50_000

const store = useCampaign()
const passing = shallowRef(false)
const clock = computed(() => store.campaign.clock)
const behind = computed(() =>
  [...store.campaign.all('scene')].filter(([, { time }]) => formatClock(time) !== formatClock(clock.value)),
)

/** Every character in no scene, and any such creature that time would change. A scene keeps its own time. */
function atLeisure(): string[] {
  return campersOf(store.campaign).filter((id) => {
    const { sheet, body } = store.campaign.character(id)
    return (
      sheet.kind === 'character' || body.effects.length + body.exertion + body.nonlethal > 0 || body.fatigue !== 'fresh'
    )
  })
}

function setClock(change: (now: number) => number): Promise<string | null> {
  return store.refusalOf(() => ({ type: 'edit-settings', change: { clock: change(clock.value) } }))
}

function setDay(day: number): Promise<string | null> | string {
  if (!Number.isInteger(day) || day < 1 || day > LAST_DAY) return `Give a whole number from 1 to ${LAST_DAY}.`
  return setClock((now) => (day - 1) * DAY + (now % DAY))
}

function setTime(typed: string): Promise<string | null> | string {
  const time = parseTime(typed)
  return time === null ? 'Give a time such as 14:30.' : setClock((now) => now - (now % DAY) + time)
}

const pass: Shortcut = {
  id: 'pass-time',
  label: 'Pass time…',
  group: 'Journal',
  key: 'r',
  run: () => (passing.value = true),
}
useShortcuts([pass])
</script>

<template>
  <section class="panel stack clock" aria-label="The campaign’s clock">
    <div class="row" title="Setting the clock ages nothing. Passing time runs effects down.">
      <label class="field grow"
        ><span>Day</span><SavedNumber :value="Math.floor(clock / DAY) + 1" :save="setDay"
      /></label>
      <label class="field grow"><span>Time</span><SavedText :value="formatTime(clock)" :save="setTime" /></label>
    </div>
    <ShortcutButton :shortcut="pass" />
    <p v-for="[id, { name, time }] in behind" :key="id" class="muted small" title="A scene keeps its own time.">
      <bdi class="clip">{{ name }}</bdi> is still at {{ formatClock(time) }}
    </p>
    <RestDialog v-if="passing" :scene-id="null" :who="atLeisure()" @close="passing = false" />
  </section>
</template>

<style scoped>
.clock {
  flex: none;
  gap: var(--s2);
}
bdi {
  display: block;
  text-align: left;
}
</style>
