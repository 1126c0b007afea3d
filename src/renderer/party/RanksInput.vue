<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import { storedRanks, type Sheet } from '@core/character/sheet'
import SavedNumber from '../ui/SavedNumber.vue'
import { setRanks } from './edit-sheet'
import { ranksHint } from './wording'

defineOptions({ inheritAttrs: false })
const { id, sheet, skill } = defineProps<{ id: string; sheet: Sheet; skill: string }>()

const hint = computed(() => ranksHint(sheet, skill))
const save = (ranks = 0): Promise<string | null> => setRanks(id, skill, ranks)
</script>

<template>
  <span class="row ranks">
    <SavedNumber
      v-bind="$attrs"
      :value="storedRanks(sheet, skill)"
      :save="save"
      :clear="save"
      @focus="($event.target as HTMLInputElement).select()"
    />
    <span v-if="hint" class="hint" role="img" :aria-label="hint" :title="hint"><TriangleAlert /></span>
    <span v-else class="hint" />
  </span>
</template>

<style scoped>
.ranks {
  gap: var(--s1);
  width: 4.6rem;
}
.ranks :deep(input) {
  padding: 0.2rem;
  text-align: center;
}
.hint,
svg {
  display: block;
  flex: none;
  width: 1rem;
  height: 1rem;
  color: var(--warn);
}
</style>
