import { createEventHook } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, shallowReactive, shallowRef } from 'vue'
import type { AppState, Direction, Head, Result, Update } from '@core/api'
import { Campaign } from '@core/campaign/campaign'
import type { CommandInput } from '@core/campaign/commands'
import { bridge } from './bridge'
import { useNotices } from './notices'

/** A function is called when the command's turn in the queue comes, and so sees what the commands before it did. */
export type Order = CommandInput | (() => CommandInput | null)

/** The window's copy of the open campaign. It changes only when the main process says that something was saved. */
export const useCampaign = defineStore('campaign', () => {
  const notices = useNotices()
  const app = shallowRef<AppState | null>(null)
  const opened = shallowRef<Campaign | null>(null)
  const head = shallowRef<Head | null>(null)
  const updated = createEventHook<Update>()
  let queue: Promise<unknown> = Promise.resolve()

  /** Screens are only shown while a campaign is open. When it closes they read it once more, on their way out. */
  const campaign = computed<Campaign>((last) => (opened.value ?? last) as Campaign)
  const key = computed(() => app.value?.open?.key ?? '')
  const settings = computed(() => campaign.value.get('settings'))
  const desk = computed(() => campaign.value.get('desk'))
  const units = computed(() => desk.value.units)
  const rulebook = computed(() => campaign.value.rulebook)

  function load(state: AppState): void {
    const same = state.open?.key === key.value && state.open.head.revision <= (head.value?.revision ?? -1)
    app.value = state
    if (same) return
    opened.value = state.open && new Campaign(state.open.puts, () => shallowReactive(new Map()))
    head.value = state.open?.head ?? null
  }

  async function reload(): Promise<void> {
    const result = await bridge.call('state', {})
    if (result.ok) load(result.value)
    else notices.say(result.reason, 'bad')
  }

  /** An update comes twice, as the reply and as an announcement, and whichever is first counts. */
  function apply(update: Update): void {
    const revision = head.value?.revision ?? -1
    if (update.key !== key.value || update.from > revision) return void reload()
    if (update.from < revision) return
    opened.value?.apply(update.puts)
    head.value = update.head
    void updated.trigger(update)
  }

  function enqueue(
    call: (seen: { key: string; revision: number }) => Promise<Result<Update>> | null,
  ): Promise<Result<Update> | null> {
    const sent = queue.then(async () => {
      const result = await call({ key: key.value, revision: head.value?.revision ?? 0 })
      if (result?.ok) apply(result.value)
      return result
    })
    queue = sent.catch(() => undefined)
    return sent
  }

  /** Sends a command and leaves a refusal to the caller, to show in place. */
  function attempt(order: Order): Promise<Result<Update> | null> {
    return enqueue((seen) => {
      const command = typeof order === 'function' ? order() : order
      // The round trip through JSON sheds Vue's proxies, which Electron cannot send.
      return (
        command && bridge.call('command', { ...seen, command: JSON.parse(JSON.stringify(command)) as CommandInput })
      )
    })
  }

  /** Sends a command, and gives the reason why it was refused, or null. */
  async function refusalOf(order: Order): Promise<string | null> {
    const result = await attempt(order)
    return result && !result.ok ? result.reason : null
  }

  function report(result: Result<Update> | null): Update | null {
    if (result && !result.ok) notices.say(result.reason, 'bad')
    return result?.ok ? result.value : null
  }

  /** Sends a command and shows a refusal as a notice. */
  async function send(order: Order): Promise<Update | null> {
    return report(await attempt(order))
  }

  async function travel(direction: Direction): Promise<void> {
    let label = ''
    const result = await enqueue((seen) => {
      label = head.value?.[direction] ?? ''
      return bridge.call(direction, seen)
    })
    if (report(result)) notices.say(`${direction === 'undo' ? 'Took back' : 'Brought back'} ${label}.`)
  }

  bridge.listen((announcement) => (announcement.type === 'update' ? apply(announcement.update) : void reload()))
  void reload()

  return {
    app,
    opened,
    campaign,
    key,
    head,
    settings,
    desk,
    units,
    rulebook,
    load,
    reload,
    attempt,
    refusalOf,
    send,
    travel,
    onUpdate: updated.on,
  }
})
