// Bundles the soak as the main process is bundled, so that each of its many child processes starts quickly.
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { build } from 'vite'
import { alias } from '../aliases.ts'

const root = join(import.meta.dirname, '..')
const outDir = join(root, 'node_modules/.cache/soak')

await build({
  root,
  configFile: false,
  logLevel: 'warn',
  resolve: { alias },
  ssr: { noExternal: true, external: ['better-sqlite3'] },
  build: {
    ssr: true,
    outDir,
    rollupOptions: {
      input: ['test/soak/soak.ts', 'test/soak/victim.ts'],
      output: { entryFileNames: '[name].mjs', chunkFileNames: '[name].mjs' },
    },
  },
})
await import(pathToFileURL(join(outDir, 'soak.mjs')).href)
