<script setup lang="ts">
import { computed } from 'vue'
import { ABILITY_LABELS } from '@core/character/modifiers'
import { abilityModifier, profileOf, type Character } from '@core/character/profile'
import { ABILITIES, ARMOUR_WEIGHTS, SPEED_MODES, type Ability, type Sheet } from '@core/character/sheet'
import { SIZES } from '@core/character/size'
import { formatLength, signed, unitSymbol } from '@core/units'
import { useCampaign } from '../app/campaign-store'
import SavedNumber from '../ui/SavedNumber.vue'
import SavedText from '../ui/SavedText.vue'
import { editSheet, editSheetOrSay } from './edit-sheet'
import { formatLevel } from './wording'
import WordSelect from './WordSelect.vue'

const { character } = defineProps<{ character: Character }>()

type Saver<Value> = (value: Value) => Promise<string | null>

const store = useCampaign()
const sheet = computed(() => character.sheet)
const profile = computed(() => profileOf(character))
const unit = computed(() => unitSymbol(store.units))

function set<Key extends keyof Sheet>(key: Key): Saver<Sheet[Key]> {
  return (value) => editSheet(character.id, () => ({ [key]: value }))
}

function setIn<Group extends 'abilities' | 'speeds' | 'armour', Key extends keyof Sheet[Group]>(
  group: Group,
  key: Key,
): Saver<Sheet[Group][Key]> {
  return (value) => editSheet(character.id, (now) => ({ [group]: { ...now[group], [key]: value } }))
}

function scoreNote(ability: Ability): string {
  const score = profile.value.scores[ability]
  if (score === null) return 'absent'
  return `${score === sheet.value.abilities[ability] ? '' : `now ${score}, `}${signed(abilityModifier(score))}`
}
</script>

<template>
  <div class="fields">
    <label class="field">
      <span>Kind</span>
      <WordSelect
        :words="['character', 'creature'] as const"
        :value="sheet.kind"
        @choose="(kind) => editSheetOrSay(character.id, () => ({ kind }))"
      />
    </label>
    <label class="field">
      <span>{{ sheet.kind === 'creature' ? 'CR' : 'Level' }}</span>
      <SavedNumber :value="sheet.level" :save="set('level')" :format="formatLevel" />
    </label>
    <label class="field">
      <span>Size</span>
      <WordSelect
        :words="SIZES"
        :value="sheet.size"
        @choose="(size) => editSheetOrSay(character.id, () => ({ size }))"
      />
    </label>
    <label class="field">
      <span>Height, {{ unit }}</span>
      <SavedNumber :value="sheet.height" :save="set('height')" length />
    </label>
    <label class="field">
      <span>Weight, lb</span>
      <SavedNumber
        :value="sheet.weight"
        :save="set('weight')"
        :clear="() => set('weight')(null)"
        placeholder="unknown"
      />
    </label>
    <label class="field"><span>Full hit points</span><SavedNumber :value="sheet.maxHp" :save="set('maxHp')" /></label>
    <label class="field"><span>Reflex save</span><SavedNumber :value="sheet.reflex" :save="set('reflex')" /></label>
    <label class="field">
      <span>Base attack</span>
      <SavedNumber :value="sheet.baseAttack" :save="set('baseAttack')" />
    </label>
  </div>

  <fieldset>
    <legend>Abilities <span class="muted small aside">Empty a score that they do not have.</span></legend>
    <div class="fields six">
      <div v-for="ability in ABILITIES" :key="ability" class="field">
        <span>{{ ABILITY_LABELS[ability] }} ({{ scoreNote(ability) }})</span>
        <SavedNumber
          :aria-label="ABILITY_LABELS[ability]"
          :value="sheet.abilities[ability]"
          :save="setIn('abilities', ability)"
          :clear="() => setIn('abilities', ability)(null)"
          placeholder="—"
        />
      </div>
    </div>
  </fieldset>

  <fieldset>
    <legend>Movement and load</legend>
    <div class="fields">
      <label v-for="mode in SPEED_MODES" :key="mode" class="field">
        <span class="mode">{{ mode }} speed, {{ unit }}</span>
        <SavedNumber
          :value="sheet.speeds[mode] || null"
          :save="setIn('speeds', mode)"
          :clear="() => setIn('speeds', mode)(0)"
          length
          placeholder="none"
        />
      </label>
      <label class="field">
        <span>Armour</span>
        <SavedText :value="sheet.armour.name" :save="setIn('armour', 'name')" dir="auto" />
      </label>
      <label class="field">
        <span>Armour’s weight</span>
        <WordSelect
          :words="ARMOUR_WEIGHTS"
          :value="sheet.armour.weight"
          @choose="(weight) => editSheetOrSay(character.id, ({ armour }) => ({ armour: { ...armour, weight } }))"
        />
      </label>
      <label class="field">
        <span>Check penalty</span>
        <SavedNumber
          :value="sheet.armour.checkPenalty"
          :save="(penalty) => setIn('armour', 'checkPenalty')(0 - Math.abs(penalty))"
        />
      </label>
      <label class="field"><span>Load, lb</span><SavedNumber :value="sheet.load" :save="set('load')" /></label>
    </div>
    <p class="muted small summary">
      A {{ profile.encumbrance }} load; the most they can carry is {{ Math.floor(profile.heavyLoad) }} lb. Land speed is
      now {{ formatLength(profile.speeds.land, store.units) }}.
      <template v-if="profile.checkPenalty.value < 0">
        The {{ profile.checkPenalty.label }} costs {{ signed(profile.checkPenalty.value) }} on checks.
      </template>
    </p>
  </fieldset>
</template>

<style scoped>
.fields {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: var(--s2);
  align-items: end;
}
.six {
  grid-template-columns: repeat(6, minmax(0, 1fr));
}
.aside {
  margin-left: var(--s2);
  font-weight: 400;
}
.mode::first-letter {
  text-transform: uppercase;
}
.summary {
  margin-top: var(--s2);
}
</style>
