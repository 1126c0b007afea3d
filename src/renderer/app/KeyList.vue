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
  <BaseDialog title="Keys" width="62rem">
    <p class="muted">
      Each screen adds its own keys to this list. None fires while you type in a field, which <KeyCap keys="Escape" />
      leaves.
    </p>
    <div class="groups" tabindex="0" role="group" aria-label="Every key">
      <section v-for="[group, shortcuts] in groups" :key="group">
        <h3>{{ group }}</h3>
        <dl>
          <div v-for="{ id, label, key } in shortcuts" :key="id" class="row">
            <dt class="grow clip" :title="label">{{ label }}</dt>
            <dd><KeyCap :keys="key ?? ''" /></dd>
          </div>
        </dl>
      </section>
    </div>
  </BaseDialog>
</template>

<style scoped>
.groups {
  columns: 17rem;
  column-gap: var(--s6);
  outline: none;
}
section {
  break-inside: avoid;
  padding-bottom: var(--s4);
}
dl > div {
  padding: 0.15rem 0;
  border-top: 1px solid var(--line);
}
h3 {
  padding-bottom: var(--s1);
}
</style>
