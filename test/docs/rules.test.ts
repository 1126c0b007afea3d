import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { format, resolveConfig } from 'prettier'
import { expect, it } from 'vitest'
import { COMMON_BOOK } from '@core/rulebook/common-book'
import { COMMON_RULINGS } from '@core/rulebook/common-rulings'
import { BASIS_LABELS } from '@core/rulebook/find-rule'
import { rulebookOf, RULESETS } from '@core/rulesets'
import { signed } from '@core/units'

// The reference half of each rules page is written from the data that play uses, so it cannot drift.

const MARK = '<!-- The rest is written from the rules’ own data by `npm test -- test/docs --update`. -->'

const grid = (header, rows) =>
  [header, header.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n')

function valueOf({ value, options, unit }) {
  const words = { dc: `DC ${value}`, modifier: signed(value), feet: `${value} ft`, times: `× ${value}`, count: value }
  return (
    options?.[value] ?? words[unit] ?? `${value} ${value === 1 ? unit.replace('dice', 'die').replace(/s$/, '') : unit}`
  )
}

function tableSection({ title, unit, ruling, rows }) {
  const cells = Object.values<any>(rows).map((row) => [
    row.note ? `${row.label}. ${row.note}` : row.label,
    valueOf({ unit, ...row }),
    row.ruling ?? ruling ?? 'as printed',
  ])
  return `### ${title}\n\n${grid(['Row', 'Default', 'Basis'], cells)}`
}

function rulingsSection(rulings) {
  const cells = rulings.map(({ id, basis, title, text }) => [id, BASIS_LABELS[basis], `**${title}.** ${text}`])
  return ['## Rulings', cells.map(([id, basis, text]) => `- ${id} ${text} _${basis}._`).join('\n')]
}

function referenceFor(id) {
  const { ruleset, book, tables } = rulebookOf(id)
  const skill = (id) => ruleset.skills.find((one) => one.id === id)!.label
  const unlocks = ruleset
    .unlocks(tables)
    .map((one) => `- **${skill(one.skill)} ${one.rank}: ${one.name}.** ${one.text}`)
  return [
    '## Tables',
    ...Object.entries(book).flatMap(([id, table]) => (id in COMMON_BOOK ? [] : tableSection(table))),
    ...(unlocks.length > 0 ? ['## What ranks unlock', unlocks.join('\n')] : []),
    '## Ticks on the sheet',
    ruleset.traits.map(({ label, note }) => `- **${label}.** ${note}`).join('\n'),
    ...rulingsSection(ruleset.rulings.filter((ruling) => !COMMON_RULINGS.includes(ruling))),
    '## Credit',
    ruleset.credit,
  ]
}

it.each([
  ['common', () => ['## Tables', ...Object.values(COMMON_BOOK).map(tableSection), ...rulingsSection(COMMON_RULINGS)]],
  ...RULESETS.map(({ id }) => [id, () => referenceFor(id)] as const),
])('docs/rules/%s.md has the tables and rulings that play uses', async (name, reference) => {
  const file = join(import.meta.dirname, `../../docs/rules/${name}.md`)
  const [introduction] = readFileSync(file, 'utf8').split(MARK)
  const page = [introduction, MARK, ...reference()].join('\n\n')
  await expect(await format(page, { ...(await resolveConfig(file)), parser: 'markdown' })).toMatchFileSnapshot(file)
})
