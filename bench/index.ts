// `npm run bench [-- GROUP…]` prints the table of docs/performance.md, and fails if a target is missed.
import { availableParallelism, cpus, type } from 'node:os'
import { importRows } from './import'
import { keyRows } from './keys'
import { oddsRows } from './odds'
import type { Row } from './row'
import { startRows } from './start'
import { storeRows } from './store'
import { turnRows } from './turns'

const GROUPS: Record<string, () => Row[] | Promise<Row[]>> = {
  odds: oddsRows,
  turns: turnRows,
  store: storeRows,
  keys: keyRows,
  start: startRows,
  import: importRows,
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(GROUPS)
const unknown = names.find((name) => !Object.hasOwn(GROUPS, name))
if (unknown) {
  console.error(`There is no group "${unknown}". The groups are ${Object.keys(GROUPS).join(', ')}.`)
  process.exit(2)
}

console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, ${type()}, Node ${process.versions.node}.\n`)
console.log('| Work | Measured | Target | Holds |\n| --- | --- | --- | --- |')
for (const name of names) {
  for (const { work, measured, target, holds } of (await GROUPS[name]?.()) ?? []) {
    console.log(`| ${work} | ${measured} | ${target} | ${holds ? 'yes' : '**no**'} |`)
    if (!holds) process.exitCode = 1
  }
}
