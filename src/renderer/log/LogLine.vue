<script setup lang="ts">
import { computed } from 'vue'
import type { Line } from '@core/log/narrate'
import { ROLLER_WORDS } from '@core/log/sentences'
import { BASIS_LABELS, findRule } from '@core/rulebook/find-rule'
import { useCampaign } from '../app/campaign-store'
import { useNavigation } from '../app/navigation'

const { line, ruleset } = defineProps<{ line: Line; ruleset: string }>()
const store = useCampaign()
const navigation = useNavigation()

// The Rules screen shows the campaign's present ruleset, so a line from another has nowhere to lead.
const rule = computed(() =>
  line.rule !== null && ruleset === store.rulebook.ruleset.id ? findRule(store.rulebook, line.rule) : null,
)
</script>

<template>
  <div class="line" :class="line.tone">
    <button
      v-if="rule"
      type="button"
      class="quiet rule small muted"
      :title="`${rule.title}. ${BASIS_LABELS[rule.basis]}.`"
      :aria-label="`Rule: ${rule.title}${rule.basis === 'assumed' ? ', assumed' : ''}`"
      @click="navigation.go('rules', rule.id)"
    >
      {{ rule.basis === 'assumed' ? 'assumed §' : '§' }}
    </button>
    <p>
      <span class="text">{{ line.text }}</span>
      <span v-if="line.working" class="working small muted">
        {{ line.working }} <i v-if="line.by">· {{ ROLLER_WORDS[line.by] }}</i>
      </span>
    </p>
  </div>
</template>

<style scoped>
.line {
  display: flow-root;
  min-height: 24px;
  overflow-wrap: anywhere;
  text-wrap: pretty;
}
.quiet .text {
  color: var(--muted);
}
.good .text {
  color: var(--good);
}
.bad .text {
  color: var(--bad);
  font-weight: 560;
}
.working {
  display: block;
}
.rule {
  float: right;
  min-width: 24px;
  min-height: 24px;
  margin-bottom: -0.4rem;
  padding: 0 var(--s1);
  font-weight: 400;
}
</style>
