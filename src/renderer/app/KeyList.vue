<script setup lang="ts">
import { computed } from 'vue'
import BaseDialog from '../ui/BaseDialog.vue'
import KeyCap from '../ui/KeyCap.vue'
import { useShortcutRegistry } from './shortcuts'

const registry = useShortcutRegistry()
const groups = computed(() =>
  Map.groupBy(
    registry.all.filter(({ key }) => key),
    ({ group }) => group,
  ),
)
</script>

<template>
  <BaseDialog title="Keys" :width="groups.size > 4 ? '88rem' : '62rem'">
    <p class="muted">
      Each screen adds its own keys to this list. None fires while you type in a field, which <KeyCap keys="Escape" />
      leaves.
    </p>
    <div class="groups small" tabindex="0" autofocus role="group" aria-label="Every key">
      <section v-for="[group, shortcuts] in groups" :key="group">
        <h3>{{ group }}</h3>
        <dl>
          <div v-for="{ id, label, key } in shortcuts" :key="id" class="row">
            <dt class="grow">{{ label }}</dt>
            <dd><KeyCap :keys="key ?? ''" /></dd>
          </div>
        </dl>
      </section>
    </div>
  </BaseDialog>
</template>

<style scoped>
.groups {
  columns: 15rem;
  column-gap: var(--s5);
  outline: none;
}
section {
  break-inside: avoid;
  padding-bottom: var(--s4);
}
dl > div {
  padding: 0.1rem 0;
  overflow-wrap: anywhere;
  border-top: 1px solid var(--line);
}
h3 {
  padding-bottom: var(--s1);
}
</style>
