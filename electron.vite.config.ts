import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { alias } from './aliases.ts'

export default defineConfig({
  main: { resolve: { alias }, build: { rollupOptions: { input: { cli: 'src/main/hosts/cli/index.ts' } } } },
  renderer: { resolve: { alias }, plugins: [vue()], worker: { format: 'es' }, build: { minify: true } },
})
