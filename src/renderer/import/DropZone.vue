<script setup lang="ts">
import { Dices, FileJson, FileText, ScrollText, Sheet, Upload } from '@lucide/vue'
import { shallowRef } from 'vue'
import { MOST_MEGABYTES } from '@core/formats/read'

const emit = defineEmits<{ read: [text: string] }>()
const typed = shallowRef('')

const FORMATS = [
  {
    icon: ScrollText,
    name: 'Stat blocks',
    note: '3.5 or Pathfinder, one or many. Ranks are worked back from the totals.',
  },
  { icon: Sheet, name: 'Spreadsheets', note: 'CSV, TSV or copied cells. Columns are matched by their headings.' },
  { icon: FileText, name: 'PCGen', note: 'A .pcg character, with the core races applied.' },
  { icon: Dices, name: 'Foundry VTT', note: 'An exported D35E or PF1 actor.' },
  { icon: FileJson, name: 'Belay', note: 'A shared route, house rules or a whole campaign.' },
]
</script>

<template>
  <div class="zone">
    <Upload class="mark" />
    <h2>Drop files here, or paste</h2>
    <p class="muted">
      Belay works out what it is and shows you before anything is saved. Up to {{ MOST_MEGABYTES }} MB of characters a
      file.
    </p>
    <form class="stack" @submit.prevent="emit('read', typed)">
      <textarea
        v-model="typed"
        data-import
        rows="3"
        aria-label="Text to import"
        placeholder="Paste a stat block or some cells"
        spellcheck="false"
      />
      <button v-if="typed.trim()">Read this text</button>
    </form>
  </div>
  <ul>
    <li v-for="{ icon, name, note } in FORMATS" :key="name" class="panel">
      <h3 class="row"><component :is="icon" />{{ name }}</h3>
      <p class="muted small">{{ note }}</p>
    </li>
  </ul>
</template>

<style scoped>
.zone {
  display: grid;
  flex: 1;
  place-content: center;
  justify-items: center;
  gap: var(--s2);
  padding: var(--s4);
  border: 2px dashed var(--line);
  border-radius: var(--radius);
  text-align: center;
}
.mark {
  width: 2.5rem;
  height: 2.5rem;
  color: var(--accent);
}
form {
  width: min(34rem, 100%);
  margin-top: var(--s3);
}
textarea {
  resize: none;
}
ul {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(12rem, 1fr));
  gap: var(--s3);
  padding: 0;
  list-style: none;
}
h3 {
  margin-bottom: var(--s1);
}
h3 svg {
  width: 1.1em;
  height: 1.1em;
  color: var(--muted);
}
</style>
