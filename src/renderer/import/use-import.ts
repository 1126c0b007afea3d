import { defineStore } from 'pinia'
import { computed, shallowReactive, shallowRef, watch } from 'vue'
import type { Sheet } from '@core/character/sheet'
import type { Creature } from '@core/formats/creature'
import { arrivalOf, importCommand, namesakesOf, type Arrival } from '@core/formats/merge'
import { propose } from '@core/formats/propose'
import { readSpreadsheet } from '@core/formats/read'
import { contentsOfFile, contentsOfText, type Contents } from '../../files/contents'
import { useCampaign } from '../app/campaign-store'

/** A file or a paste. */
export interface Source extends Contents {
  readonly key: string
  readonly name: string
}

/** Belay's own files and a spreadsheet's columns have a view of their own. Any other is seen by its first creature. */
export function viewOf({ key, shared, reading }: Source): string {
  return shared || reading?.spreadsheet ? key : `${key}/0`
}

/** Someone who was read, and is not yet in the campaign. */
export interface Candidate {
  readonly key: string
  readonly creature: Creature
  /** The character that it would update. */
  readonly namesake: string | null
}

/** The import that is being previewed. It outlasts a visit to another screen. */
export const useImport = defineStore('import', () => {
  const store = useCampaign()
  const sources = shallowRef<readonly Source[]>([])
  /** The key of the source or candidate that is shown in full. */
  const shown = shallowRef<string | null>(null)
  const reading = shallowRef(false)
  const leftOut = shallowRef<ReadonlySet<string>>(new Set())
  const addedAnew = shallowRef<ReadonlySet<string>>(new Set())
  const corrections = shallowReactive(new Map<string, Partial<Sheet>>())
  let serial = 0
  /** A second press must not import them twice. */
  let saving = false

  const ruleset = computed(() => store.rulebook.ruleset)
  const proposed = computed(() =>
    sources.value.flatMap(({ key, reading }) =>
      (reading?.creatures ?? []).map((read, index) => ({
        key: `${key}/${index}`,
        creature: propose(read, ruleset.value),
      })),
    ),
  )
  const candidates = computed((): Candidate[] => {
    if (proposed.value.length === 0) return []
    const ids = namesakesOf(
      store.campaign,
      proposed.value.map(({ creature }) => creature),
    )
    return proposed.value.map((one, index) => ({ ...one, namesake: ids[index] ?? null }))
  })
  const chosen = computed(() => candidates.value.filter(({ key }) => !leftOut.value.has(key)))

  function updates({ key, namesake }: Candidate): boolean {
    return namesake !== null && !addedAnew.value.has(key)
  }

  /** The origin stays as it was read, so what the GM changes here counts as a correction next time. */
  function arrival(candidate: Candidate): Arrival {
    const read = arrivalOf(store.campaign, candidate.creature, updates(candidate) ? candidate.namesake : null)
    const corrected = corrections.get(candidate.key)
    return corrected ? { ...read, sheet: { ...read.sheet, ...corrected } } : read
  }

  function correct({ key }: Candidate, change: Partial<Sheet>): void {
    corrections.set(key, { ...corrections.get(key), ...change })
  }

  function add(named: readonly (Contents & { name: string })[]): void {
    const added = named.map((contents) => ({ ...contents, key: String(++serial) }))
    sources.value = [...sources.value, ...added]
    const first = added.find(({ problem }) => !problem)
    if (first) shown.value = viewOf(first)
  }

  function addText(text: string): void {
    add([{ name: 'Pasted text', ...contentsOfText(text) }])
  }

  async function addFiles(files: readonly File[]): Promise<void> {
    reading.value = true
    try {
      add(await Promise.all(files.map(async (file) => ({ name: file.name, ...(await contentsOfFile(file)) }))))
    } finally {
      reading.value = false
    }
  }

  /** A field is read from one column, so any other that had it lets go. */
  function matchColumn(source: Source, column: number, id: string | null): void {
    const { table, matches } = source.reading?.spreadsheet ?? {}
    if (!table || !matches) return
    const reading = readSpreadsheet(
      table,
      matches.map((had, index) => (index === column ? id : had === id ? null : had)),
    )
    sources.value = sources.value.map((other) => (other === source ? { ...source, reading } : other))
    for (const key of corrections.keys()) if (key.startsWith(`${source.key}/`)) corrections.delete(key)
  }

  function keep(test: (source: Source) => boolean): void {
    sources.value = sources.value.filter(test)
    if (sources.value.length > 0) return
    leftOut.value = addedAnew.value = new Set()
    corrections.clear()
  }

  /** Says whether it was saved. Belay's own files stay, as does a spreadsheet that has yet to be matched. */
  async function save(): Promise<boolean> {
    if (saving) return false
    saving = true
    const update = await store.send(() => importCommand(chosen.value.map(arrival))).finally(() => (saving = false))
    if (update) keep(({ shared, reading }) => shared !== undefined || reading?.creatures.length === 0)
    return update !== null
  }

  watch(
    () => store.key,
    () => keep(() => false),
  )

  return {
    sources,
    shown,
    reading,
    leftOut,
    addedAnew,
    candidates,
    chosen,
    updates,
    arrival,
    correct,
    addText,
    addFiles,
    matchColumn,
    keep,
    save,
  }
})

/** A copy of the set, with the key in it or out of it. */
export function withKey(keys: ReadonlySet<string>, key: string, present: boolean): Set<string> {
  const next = new Set(keys)
  if (present) next.add(key)
  else next.delete(key)
  return next
}
