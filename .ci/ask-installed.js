// `node ask-installed.js ADDRESS FILE` checks that the Belay at ADDRESS serves its pages, has FILE open and can back it up.
import assert from 'node:assert/strict'

const [address, file] = process.argv.slice(2)
const get = async (path, options) => {
  const response = await fetch(new URL(path, address), options)
  assert.equal(response.status, 200, path)
  return response.text()
}

const [, script] = /<script[^>]* src="([^"]+)"/.exec(await get('/'))
await get(script)
const headers = { authorization: `Bearer ${new URL(address).hash.slice(1)}` }
const call = async (name, request) =>
  JSON.parse(await get(`/api/${name}`, { method: 'POST', headers, body: JSON.stringify(request) }))
assert.equal((await call('state', {})).value.open.file, file)
// A backup's thread has to find better-sqlite3 for itself.
const backup = await call('backup.take', { file })
assert.ok(backup.ok, backup.reason)
console.log('It serves the app, with the campaign open and backed up.')
