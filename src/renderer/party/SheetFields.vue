<script setup lang="ts">
import type { Character } from '@core/character/profile'
import SavedText from '../ui/SavedText.vue'
import { editSheet } from './edit-sheet'
import SheetBasics from './SheetBasics.vue'
import SheetBonuses from './SheetBonuses.vue'
import SheetSkills from './SheetSkills.vue'
import SheetTraits from './SheetTraits.vue'

// All of a sheet but its name, for someone in the campaign or on their way in.
defineProps<{ character: Character }>()
</script>

<template>
  <SheetBasics :character />
  <SheetSkills :character />
  <SheetBonuses :character />
  <SheetTraits :character />
  <label class="field">
    <span>Notes</span>
    <SavedText
      :value="character.sheet.notes"
      :save="(notes) => editSheet(character.id, () => ({ notes }))"
      :lines="4"
      dir="auto"
    />
  </label>
</template>
