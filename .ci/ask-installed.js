// `node ask-installed.js ADDRESS FILE` checks that the Belay at ADDRESS serves its pages and has FILE open.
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
const state = JSON.parse(await get('/api/state', { method: 'POST', headers, body: '{}' }))
assert.equal(state.value.open.file, file)
console.log('It serves the app, with the campaign open.')
