<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import RecapScene from './RecapScene.vue'
import { useRecap } from './use-recap'
import { sceneName, type SceneNames } from './use-scene-names'

const AT_ONCE = 8

const { sessionId } = defineProps<{ sessionId: string | null; sceneNames: SceneNames }>()
const emit = defineEmits<{ read: [sceneId: string] }>()

const recap = useRecap(sessionId)
const most = shallowRef(AT_ONCE)
/** A game session reads as a story. The latest play starts with what is freshest. */
const scenes = computed(() => (sessionId === null ? recap.value?.scenes.toReversed() : recap.value?.scenes) ?? [])
</script>

<template>
  <section class="stack grow" aria-label="Recap" :aria-busy="!recap">
    <RecapScene
      v-for="scene in scenes.slice(0, most)"
      :key="scene.sceneId"
      :scene
      :name="sceneName(sceneNames, scene.sceneId)"
      @read="emit('read', scene.sceneId)"
    />
    <button v-if="scenes.length > most" @click="most += AT_ONCE">More scenes</button>
    <div v-if="recap && scenes.length === 0" class="panel empty grow">
      <h3>No scenes yet</h3>
      <p>Each scene that you run is summed up here, with a chart of heights by round.</p>
    </div>
    <p v-if="recap?.cut" class="muted small">The recap goes back no further. The log holds all that came before.</p>
  </section>
</template>
