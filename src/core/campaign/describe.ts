import { count } from '../words'
import type { CampaignView } from './campaign'
import type { Command } from './commands'
import type { Deed } from './deeds'
import { whoIsIn } from './perform'
import { ONLY } from './records'

const DEEDS: Readonly<Record<Deed['type'], string>> = {
  turn: '…’s turn',
  round: 'the round',
  'play-ahead': 'playing ahead',
  damage: 'damage to …',
  heal: 'healing …',
  disturb: 'the forced check for …',
  'knock-off': 'knocking … off',
  'pass-time': 'time passing',
  'begin-effect': 'the effect on …',
  'end-effect': 'ending …’s effect',
  overrule: 'overruling …',
  'skill-check': 'the check for …',
  initiative: 'initiative',
  'tie-in': 'tying … in',
  'rope-together': 'roping together',
  untie: 'untying …',
  'lower-rope': '…’s rope',
  carry: '… taking hold',
  hold: 'holding …',
  release: 'freeing …',
}

const COMMANDS: Readonly<Record<Exclude<Command['type'], 'act' | 'reply' | 'save-characters'>, string>> = {
  'drop-roll': 'dropping the roll',
  'copy-character': 'copying a character',
  'delete-character': 'deleting a character',
  'save-route': 'saving the route',
  'delete-route': 'deleting a route',
  'start-scene': 'starting the scene',
  'end-scene': 'ending the scene',
  'edit-scene': 'the change to the scene',
  'change-part': 'the change of conditions',
  'join-scene': 'joining the scene',
  'leave-scene': 'leaving the scene',
  'set-order': 'the turn order',
  delay: 'the delay',
  'edit-seats': 'the change at the table',
  'save-session': 'saving the game session',
  'delete-session': 'deleting a game session',
  'edit-settings': 'the change to the campaign',
  'edit-desk': 'the change of view',
  'set-house-rules': 'the house rule',
}

function describeDeed(campaign: CampaignView, deed: Deed): string {
  const [first, ...others] = whoIsIn(deed)
  const name =
    first === undefined || others.length > 0 ? count(others.length + 1, 'character') : campaign.get('sheet', first).name
  return DEEDS[deed.type].replace('…', () => name)
}

/** What undo will say that it takes back. */
export function describe(campaign: CampaignView, command: Command): string {
  if (command.type === 'act') return describeDeed(campaign, command.deed)
  if (command.type === 'reply')
    return `the last answer in ${describeDeed(campaign, campaign.get('waiting', command.sceneId ?? ONLY).act.deed)}`
  if (command.type !== 'save-characters') return COMMANDS[command.type]
  const [first, ...others] = command.characters
  const whom = first && others.length === 0 ? first.sheet.name : count(command.characters.length, 'character')
  return `${first?.origin ? 'importing' : first?.id === null ? 'adding' : 'editing'} ${whom}`
}
