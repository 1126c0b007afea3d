#!/usr/bin/env node
// The `belay` command. Everything in bin/ is plain JavaScript that runs on an old Node, before any package is installed.
import module from 'node:module'
import { ensureRunnable, IS_CHECKOUT } from './setup/checkout.js'
import { requireFitNode } from './setup/node.js'
import { followParent } from './setup/shell.js'

const byNpm = process.env.npm_lifecycle_script?.startsWith('node bin/belay.js')

if (byNpm) followParent()
await requireFitNode()
if (IS_CHECKOUT) await ensureRunnable()

// `npm run` moves to the package's folder, but a path that the user typed starts from where they stood.
if (byNpm && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD)

module.enableCompileCache()
await import(new URL('../out/main/cli.js', import.meta.url).href)
