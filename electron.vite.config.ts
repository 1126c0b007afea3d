import { globSync } from 'node:fs'
import { resolve } from 'node:path'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { alias } from './aliases.ts'

/** The libraries are bundled, so their licences are gathered beside the bundle. */
const license = { fileName: 'licenses.md' }

export default defineConfig({
  main: {
    resolve: { alias },
    build: {
      license,
      rollupOptions: {
        input: { cli: 'src/main/hosts/cli/index.ts', electron: 'src/main/hosts/electron/index.ts' },
        // Chunks lie beside the entries, so that every module finds the pages and preloads by the same path.
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  preload: {
    build: {
      rollupOptions: {
        input: { gm: 'src/preload/gm.ts', player: 'src/preload/player.ts' },
        // A sandboxed preload cannot be an ES module.
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    resolve: { alias },
    plugins: [vue()],
    worker: { format: 'es' },
    build: {
      license,
      minify: true,
      // The pages come from this machine's disk, where a large script costs little.
      chunkSizeWarningLimit: 1500,
      rollupOptions: { input: globSync('src/renderer/*.html').map((page) => resolve(page)) },
    },
  },
})
