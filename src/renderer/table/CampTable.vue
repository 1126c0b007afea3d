<script setup lang="ts">
import { computed } from 'vue'
import { ONLY } from '@core/campaign/records'
import { useCampaign } from '../app/campaign-store'
import { useNavigation } from '../app/navigation'
import { useShortcuts, type Shortcut } from '../app/shortcuts'
import SceneLog from '../log/SceneLog.vue'
import LogoMark from '../ui/LogoMark.vue'
import ShortcutButton from '../ui/ShortcutButton.vue'
import { campersOf } from '../deeds/campers'
import { characterDeeds } from '../deeds/deed-shortcuts'
import RollPrompt from '../dice/RollPrompt.vue'

defineProps<{ newScene: Shortcut }>()
const store = useCampaign()
const navigation = useNavigation()

const peopled = computed(() => [...store.campaign.all('sheet')].length > 0)
const campers = computed(() => campersOf(store.campaign))
const party = (): string[] => campers.value.filter((id) => store.campaign.get('sheet', id).kind === 'character')
const deeds = computed(() =>
  characterDeeds({ sceneId: null, one: () => (campers.value.length === 1 ? campers.value : []), all: party }).map(
    (deed) => ({ ...deed, barred: campers.value.length > 0 ? null : 'Everyone is in a scene, so that happens there.' }),
  ),
)
useShortcuts(() => (peopled.value ? deeds.value : []))
</script>

<template>
  <div class="camp">
    <div class="middle">
      <div v-if="peopled" class="empty">
        <LogoMark class="logo" />
        <h2>Between scenes</h2>
        <p>Start a climb, a dive, a jump or a flight, and run it here round by round.</p>
        <ShortcutButton class="primary" :shortcut="newScene" />
        <p class="aside small">For those who are in no scene</p>
        <div class="deeds"><ShortcutButton v-for="shortcut in deeds" :key="shortcut.id" :shortcut /></div>
      </div>
      <div v-else class="empty">
        <LogoMark class="logo" />
        <h2>Nobody is at the table yet</h2>
        <p>Add the party or import it. Then start a climb or a dive here.</p>
        <div class="row">
          <button class="primary" @click="navigation.go('party')">Add characters</button>
          <button @click="navigation.go('import')">Import them</button>
        </div>
      </div>
      <RollPrompt v-if="store.campaign.find('waiting', ONLY)" :scene-id="null" />
    </div>
    <SceneLog v-if="store.head?.logEnd" class="panel side" :scene-id="null" />
  </div>
</template>

<style scoped>
.camp {
  display: flex;
  gap: var(--s2);
  padding: var(--s2);
}
.middle {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
}
.side {
  width: 20.5rem;
}
.logo {
  width: 3rem;
  height: 3rem;
}
h2 {
  color: var(--ink);
}
.aside {
  margin-top: var(--s6);
}
.deeds {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--s2);
  color: var(--ink);
}
.deeds button {
  justify-content: space-between;
}
</style>
