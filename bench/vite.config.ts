// The benchmark is bundled as the app is, since a module runner would slow every call between two files.
import { dirname } from 'node:path'
import { defineConfig } from 'vite'
import { alias } from '../aliases.ts'

export default defineConfig({
  logLevel: 'error',
  resolve: { alias },
  plugins: [
    {
      name: 'keep-folders',
      transform: (code, id) => code.replaceAll('import.meta.dirname', JSON.stringify(dirname(id))),
    },
  ],
  build: { ssr: 'bench/index.ts', outDir: 'node_modules/.cache/belay-bench' },
})
