// `node bin/run.js [--build] [TOOL ARGS…]` sets the checkout up, then runs one of its tools or `node`.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ensureBuilt, ensureInstalled } from './setup/checkout.js'
import { requireFitNode } from './setup/node.js'
import { handOver, ROOT } from './setup/shell.js'

/**
 * The script behind a tool's name. Running it directly needs no shell, so arguments arrive as they were typed.
 * @param {string} tool
 */
function scriptOf(tool) {
  const folder = join(ROOT, 'node_modules', tool)
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  return join(folder, typeof bin === 'string' ? bin : bin[tool])
}

const build = process.argv[2] === '--build'
const [tool, ...args] = process.argv.slice(build ? 3 : 2)

await requireFitNode()
await ensureInstalled()
if (build) await ensureBuilt()
if (tool) await handOver(process.execPath, tool === 'node' ? args : [scriptOf(tool), ...args])
