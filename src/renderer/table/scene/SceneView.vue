<script setup lang="ts">
import { computed } from 'vue'
import { isHelpless } from '@core/character/health'
import { partLabel } from '@core/route/part-label'
import { useCampaign } from '../../app/campaign-store'
import SceneDrawing from '../../drawing/SceneDrawing.vue'
import type { Token } from '../../drawing/token'
import { useTable } from '../use-table'

const store = useCampaign()
const { scene, shown, next, actor, pick } = useTable()

const tokens = computed((): Token[] =>
  shown.value.actors.map((one) => {
    const { id, name, place } = one
    return { id, name, place, down: isHelpless(one), hidden: store.campaign.get('seat', id).hidden }
  }),
)
const partLabels = computed(() =>
  scene.value.route.parts.map((part) => partLabel(part, store.units, store.rulebook.book)),
)
</script>

<template>
  <SceneDrawing
    :parts="scene.route.parts"
    :rigging="shown.rigging"
    :tokens
    :part-labels
    :units="store.units"
    :current="next"
    :selected="actor && actor.id !== next ? [actor.id] : []"
    @select="pick"
  />
</template>
