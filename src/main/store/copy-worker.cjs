// The thread behind verified-copy.ts. It is run from its text, so it is the same bundled, packaged or under test.
const { rmSync } = require('node:fs')
const { workerData } = require('node:worker_threads')

const { sqlite, from, to, port, reading, cancelled, done } = workerData

const PAGES_AT_A_TIME = 512
/** Pages are read once, and the library would keep 16 MB of them. */
const SMALL_CACHE = 'PRAGMA cache_size = -2048'

function signal(flag, value) {
  Atomics.store(flag, 0, value)
  Atomics.notify(flag, 0)
}

function goOn() {
  if (Atomics.load(cancelled, 0)) throw new Error('The copy was cancelled.')
  return PAGES_AT_A_TIME
}

async function copy(Database) {
  let source
  try {
    signal(reading, 1)
    goOn()
    source = new Database(from, { readonly: true })
    // One snapshot throughout. Without it, each turn that is played would start the copy again.
    source.exec(`${SMALL_CACHE}; BEGIN; SELECT 1 FROM sqlite_schema`)
    await source.backup(to, { progress: goOn })
  } finally {
    source?.close()
    signal(reading, 0)
  }
}

function verify(Database) {
  const db = new Database(to, { fileMustExist: true })
  try {
    db.exec(`${SMALL_CACHE}; PRAGMA fullfsync = ON; PRAGMA journal_mode = DELETE`)
    const verdict = db.pragma('integrity_check(1)', { simple: true })
    if (verdict !== 'ok') throw new Database.SqliteError(verdict.split('\n').at(-1), 'SQLITE_CORRUPT')
  } finally {
    db.close()
  }
}

async function run() {
  try {
    const Database = require(sqlite)
    await copy(Database)
    verify(Database)
    port.postMessage(null)
  } catch ({ code, message }) {
    port.postMessage({ code, message })
    rmSync(to, { force: true })
  } finally {
    signal(done, 1)
  }
}

void run()
