import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { exclusively } from './lock.js'
import { fail, handOver, step } from './shell.js'

const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'belay')
const PREFIX = join(CACHE, 'node-24')
const NODE = join(PREFIX, process.platform === 'win32' ? 'node.exe' : 'bin/node')
const COMPLETE = join(PREFIX, 'complete')

/** better-sqlite3 needs Node-API 10, which came in Node 22.14 and 23.6. Without it, loading it is a segfault. */
const FIT = Number(process.versions.napi) >= 10

async function fetchNode() {
  if (spawnSync('micromamba', ['--version']).status !== 0) {
    fail(
      `Belay needs Node 22.14 or later, and this is ${process.versions.node}. ` +
        'Install it from https://nodejs.org, or install micromamba and Belay will fetch a Node of its own.',
    )
  }
  mkdirSync(CACHE, { recursive: true })
  await exclusively(CACHE, () => {
    if (existsSync(COMPLETE)) return
    rmSync(PREFIX, { recursive: true, force: true })
    const args = ['create', '--yes', '--quiet', '-p', PREFIX, '--override-channels', '-c', 'conda-forge', 'nodejs=24']
    step(`Node ${process.versions.node} is too old for Belay. Fetching Node 24 into ${PREFIX}`, 'micromamba', args)
    writeFileSync(COMPLETE, '')
  })
}

/** Returns only on a Node that can run Belay. On an older one, the same command is run again on a newer. */
export async function requireFitNode() {
  if (FIT) return followLauncher()
  if (!existsSync(COMPLETE)) await fetchNode()
  process.env.PATH = dirname(NODE) + delimiter + process.env.PATH
  await handOver(NODE, process.argv.slice(1), { stdio: ['inherit', 'inherit', 'inherit', 'ipc'] })
}

/** `kill -9` cannot be passed on, but it closes the channel to the launcher, so no orphan keeps the campaign open. */
function followLauncher() {
  process.once('disconnect', () => process.kill(process.pid, 'SIGTERM'))
  process.channel?.unref()
}
