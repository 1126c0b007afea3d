import type { CampaignView } from '../campaign/campaign'
import type { Entry, NewEntry } from '../log/event'
import { narrate, type Line } from '../log/narrate'
import { ROLLER_WORDS } from '../log/sentences'
import { rulesetName } from '../rulesets'
import { formatClock } from '../time'
import { pagesOf, type LogScope, type LogSource } from './log-source'

/** Nothing in a name or a note becomes markup, HTML, a link or a list. */
function literal(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[\\`*_[\]<>|~&#$]|^[-+=]|(?<=^\d+)[.)]|(?<=www)\.|:(?=\/\/)/gi, '\\$&')
}

function bullet({ text, working, by }: Line): string {
  return `- ${literal(text)}${working === null ? '' : ` *${literal(working)}${by ? ` (${ROLLER_WORDS[by]})` : ''}*`}\n`
}

/** Writes entries in order, with a heading wherever the game session, the scene or the round changes. */
class Chronicle {
  private last: Entry | null = null
  /** The log outlives its scenes, and only a scene's first entry names it. */
  private readonly sceneNames = new Map<string, string>()

  constructor(private readonly campaign: CampaignView) {
    for (const [id, { name }] of campaign.all('scene')) this.sceneNames.set(id, name)
  }

  meet({ sceneId, events }: Entry): void {
    const [first] = events
    if (sceneId === null || first?.type !== 'campaign' || first.what !== 'scene-starts') return
    if (!this.sceneNames.has(sceneId)) this.sceneNames.set(sceneId, first.label ?? '')
  }

  knows({ sceneId }: Entry): boolean {
    return sceneId === null || this.sceneNames.has(sceneId)
  }

  write({ turns = [], ...entry }: NewEntry): string {
    if (turns.length > 0) {
      // A folded entry repeats its last turn beside its summary, and nobody should seem to fall twice.
      const events = entry.events.filter((event) => 'what' in event && /^(plays-ahead|stops-)/.test(event.what))
      return turns.map((turn) => this.write(turn)).join('') + this.bullets({ ...entry, events })
    }
    const headings = this.headings(entry)
    this.last = entry
    return headings + this.bullets(entry)
  }

  private bullets(entry: Entry): string {
    return narrate(entry, this.campaign.get('desk').units).map(bullet).join('')
  }

  private headings({ sessionId, sceneId, ruleset, round, clock }: Entry): string {
    const newSession = sessionId !== this.last?.sessionId
    const newScene = newSession || sceneId !== this.last?.sceneId
    const newRound = newScene || round !== this.last?.round
    const rules = rulesetName(ruleset)
    const scene = sceneId === null ? 'Between scenes' : `${this.sceneNames.get(sceneId) ?? 'A scene'} (${rules} rules)`
    const blocks = [
      ...(newSession ? this.sessionHeading(sessionId) : []),
      ...(newScene ? [`### ${literal(scene)}`] : []),
      ...(newRound ? [`**${round === null ? '' : `Round ${round} · `}${formatClock(clock)}**`] : []),
    ]
    return blocks.map((block) => `\n${block}\n`).join('') + (blocks.length > 0 ? '\n' : '')
  }

  private sessionHeading(id: string | null): string[] {
    const session = id === null ? undefined : this.campaign.find('session', id)
    if (!session) return ['## Outside any game session']
    const notes = session.notes.split('\n').map(literal).filter(Boolean)
    return [`## ${literal(session.title)} (${session.date})`, ...notes]
  }
}

/** The log as Markdown that makes sense without Belay, in pieces. */
export async function* logAsMarkdown(
  campaign: CampaignView,
  source: LogSource,
  scope: LogScope = {},
): AsyncGenerator<string> {
  const chronicle = new Chronicle(campaign)
  yield `# ${literal(campaign.get('settings').name)}\n\n`
  yield 'A round is six seconds. '
  yield 'After each outcome come the die, what was added to it, and the difficulty class (DC) that it had to reach.\n'
  for await (const entries of pagesOf(source, scope)) {
    for (const entry of entries) {
      chronicle.meet(entry)
      if (chronicle.knows(entry)) continue
      // The scene began in an earlier game session.
      const { value: [first] = [] } = await pagesOf(source, { sceneId: entry.sceneId }).next()
      chronicle.meet(first)
    }
    yield entries.map((entry) => chronicle.write(entry)).join('')
  }
}
