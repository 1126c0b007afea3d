import { shallowRef, type ShallowRef } from 'vue'
import { DEFAULT_RULESET } from '@core/rulesets'
import { useLibrary } from './use-library'

interface NewCampaign {
  readonly name: ShallowRef<string>
  readonly ruleset: ShallowRef<string>
  create(kind: 'sample' | 'empty'): Promise<boolean>
}

export const UNNAMED = { sample: 'Sample campaign', empty: 'My campaign' } as const

export function useNewCampaign(): NewCampaign {
  const library = useLibrary()
  const name = shallowRef('')
  const ruleset = shallowRef(DEFAULT_RULESET)
  return {
    name,
    ruleset,
    create: (kind) =>
      library.arrange('campaign.create', {
        name: name.value.trim() || UNNAMED[kind],
        ruleset: ruleset.value,
        sample: kind === 'sample',
      }),
  }
}
