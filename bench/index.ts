// `npm run bench [-- GROUP…]` prints the table of docs/performance.md, and fails if a target is missed.
import { spawnSync } from 'node:child_process'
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

async function measure(name: string): Promise<void> {
  for (const { work, measured, target, holds } of (await GROUPS[name]?.()) ?? []) {
    console.log(`| ${work} | ${measured} | ${target} | ${holds ? 'yes' : '**no**'} |`)
    if (!holds) process.exitCode = 1
  }
}

if (process.env.BENCH_GROUP) await measure(process.env.BENCH_GROUP)
else {
  console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, ${type()}, Node ${process.versions.node}.\n`)
  console.log('| Work | Measured | Target | Holds |\n| --- | --- | --- | --- |')
  // In the app, odds and turns never share a thread, so no group inherits another's heap or compiled code.
  for (const name of names) {
    const env = { ...process.env, BENCH_GROUP: name }
    if (spawnSync(process.execPath, process.argv.slice(1), { env, stdio: 'inherit' }).status !== 0) process.exitCode = 1
  }
}
