import type { NewEntry } from '../log/event'
import { refuse } from '../refusal'
import { dropRoll, dropStaleRolls, runAct } from './act'
import type { CampaignView } from './campaign'
import { copyCharacter, deleteCharacter, saveCharacters } from './characters'
import type { Command } from './commands'
import { describe } from './describe'
import { Draft } from './draft'
import { ONLY, type Put } from './records'
import { changePart, editScene, endScene, startScene } from './scenes'
import { delay, joinScene, leaveScene, setOrder } from './seats'
import { deleteSession, editSettings, saveSession, setHouseRules } from './settings'

/** What a command comes to. Saving it is the caller's business. */
export interface Outcome {
  readonly label: string
  readonly puts: readonly Put[]
  readonly entries: readonly NewEntry[]
  readonly created: readonly string[]
}

function carryOut(draft: Draft, command: Command): void {
  switch (command.type) {
    case 'act': {
      const { sceneId, deed, roller, times, script, replies } = command
      dropRoll(draft, sceneId ?? ONLY)
      return runAct(draft, { sceneId, deed, roller, times, script }, [], replies)
    }
    case 'reply': {
      const waiting = draft.find('waiting', command.sceneId ?? ONLY) ?? refuse('No roll is waiting.')
      return runAct(draft, waiting.act, waiting.answers, [command.reply])
    }
    case 'drop-roll':
      return dropRoll(draft, command.sceneId ?? ONLY)
    case 'save-characters':
      return saveCharacters(draft, command)
    case 'copy-character':
      return copyCharacter(draft, command)
    case 'delete-character':
      return deleteCharacter(draft, command)
    case 'save-route':
      return command.id === null
        ? draft.put('route', draft.newId(), command.route)
        : draft.amend('route', command.id, command.route)
    case 'delete-route':
      return draft.put('route', command.id, null)
    case 'start-scene':
      return startScene(draft, command)
    case 'end-scene':
      return endScene(draft, command)
    case 'edit-scene':
      return editScene(draft, command)
    case 'change-part':
      return changePart(draft, command)
    case 'join-scene':
      return joinScene(draft, command)
    case 'leave-scene':
      return command.who.forEach((id) => leaveScene(draft, id))
    case 'set-order':
      return setOrder(draft, command)
    case 'delay':
      return delay(draft, command)
    case 'edit-seats':
      return command.who.forEach((id) => draft.amend('seat', id, command.change))
    case 'save-session':
      return saveSession(draft, command)
    case 'delete-session':
      return deleteSession(draft, command)
    case 'edit-settings':
      return editSettings(draft, command)
    case 'edit-desk':
      return draft.amend('desk', ONLY, command.change)
    case 'set-house-rules':
      return setHouseRules(draft, command)
  }
}

/** The one entry for every change to a campaign. It throws a `Refusal` or returns, and changes nothing either way. */
export function execute(campaign: CampaignView, command: Command): Outcome {
  const draft = new Draft(campaign)
  carryOut(draft, command)
  dropStaleRolls(draft)
  return { label: describe(campaign, command), puts: draft.puts, entries: draft.entries, created: draft.created }
}
