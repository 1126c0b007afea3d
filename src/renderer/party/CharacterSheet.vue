<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, onMounted, useTemplateRef } from 'vue'
import { useCampaign } from '../app/campaign-store'
import SavedText from '../ui/SavedText.vue'
import { editSheet } from './edit-sheet'
import SheetBasics from './SheetBasics.vue'
import SheetBonuses from './SheetBonuses.vue'
import SheetSkills from './SheetSkills.vue'
import SheetState from './SheetState.vue'
import SheetTraits from './SheetTraits.vue'

const { id, unnamed } = defineProps<{ id: string; unnamed: boolean }>()
const emit = defineEmits<{ close: [] }>()

const store = useCampaign()
const head = useTemplateRef('head')
const character = computed(() => store.campaign.character(id))

onMounted(() => unnamed && head.value?.querySelector('input')?.select())
</script>

<template>
  <section class="panel sheet" aria-label="Sheet">
    <div ref="head" class="head stack">
      <div class="row">
        <SavedText
          class="name"
          aria-label="Name"
          dir="auto"
          :value="character.sheet.name"
          :save="(name) => editSheet(id, () => ({ name }))"
        />
        <button class="quiet icon" aria-label="Close the sheet" @click="emit('close')"><X /></button>
      </div>
      <SheetState :character="character" />
    </div>
    <div class="body stack">
      <SheetBasics :character="character" />
      <SheetSkills :character="character" />
      <SheetBonuses :character="character" />
      <SheetTraits :character="character" />
      <label class="field">
        <span>Notes</span>
        <SavedText
          :value="character.sheet.notes"
          :save="(notes) => editSheet(id, () => ({ notes }))"
          :lines="4"
          dir="auto"
        />
      </label>
    </div>
  </section>
</template>

<style scoped>
.sheet {
  display: flex;
  flex-direction: column;
  min-height: 0;
  padding: 0;
}
.head {
  gap: var(--s2);
  padding: var(--s3) var(--s4);
  border-bottom: 1px solid var(--line);
}
.head :deep(.name) {
  font-size: var(--large);
  font-weight: 620;
  text-overflow: ellipsis;
}
.body {
  gap: var(--s4);
  padding: var(--s3) var(--s4) var(--s4);
  overflow: auto;
}
</style>
