import { computed, shallowRef, watch, type Ref } from 'vue'
import type { RouteQuestion, Setting, TurnQuestion } from '@core/odds/question'
import type { RouteOdds } from '@core/odds/route-odds'
import type { TurnOdds } from '@core/odds/turn-odds'
import { useCampaign } from '../app/campaign-store'
import { Lane } from './lane'

function hire(): Worker {
  return new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
}

// Long work has a worker to itself, so that it never holds up a first figure.
const quick = new Lane(hire)
const thorough = new Lane(hire)
const ATTEMPTS = [
  [quick, 'glance'],
  [thorough, 'closer'],
  [thorough, 'full'],
] as const

/** The last answer stays up, marked as stale, until the next one comes. */
export interface Shown<Odds> {
  readonly odds: Odds | null
  readonly stale: boolean
  /** An estimate that a better figure will replace. */
  readonly provisional?: boolean
}

const NOTHING_YET = { odds: null, stale: true } as const

/** Runs `work` whenever the question's content changes, and withdraws it when it changes again. */
function follow<Q>(question: () => Q, work: (question: Q, signal: AbortSignal) => Promise<unknown>): void {
  const asked = computed(question)
  watch(
    () => JSON.stringify(asked.value),
    (_now, _before, onCleanup) => {
      const controller = new AbortController()
      onCleanup(() => controller.abort())
      return work(asked.value, controller.signal)
    },
    { immediate: true },
  )
}

export function useRules(): Readonly<Ref<Pick<Setting, 'ruleset' | 'houseRules'>>> {
  const store = useCampaign()
  return computed(() => {
    const { ruleset, houseRules } = store.settings
    return { ruleset, houseRules: houseRules[ruleset] ?? [] }
  })
}

export function useTurnOdds(question: () => TurnQuestion | null): Readonly<Ref<Shown<TurnOdds>>> {
  const shown = shallowRef<Shown<TurnOdds>>(NOTHING_YET)
  follow(question, async (asked, signal) => {
    shown.value = { ...shown.value, stale: true }
    shown.value = { odds: asked && (await quick.ask(asked, signal)), stale: false }
  })
  return shown
}

/** Each question gets a first figure at once, and then better ones for as long as it is only an estimate. */
export function useRouteOdds(questions: () => Omit<RouteQuestion, 'diligence'>[]): Readonly<Ref<Shown<RouteOdds>[]>> {
  const shown = shallowRef<Shown<RouteOdds>[]>([])
  follow(questions, (asked, signal) => {
    shown.value = asked.map((_, index) => ({ odds: shown.value[index]?.odds ?? null, stale: true }))
    return Promise.all(
      asked.map(async (question, index) => {
        for (const [lane, diligence] of ATTEMPTS) {
          const odds = await lane.ask({ ...question, diligence }, signal)
          const provisional = odds.estimate !== null && diligence !== 'full'
          shown.value = shown.value.with(index, { odds, stale: false, provisional })
          if (!provisional) return
        }
      }),
    )
  })
  return shown
}
