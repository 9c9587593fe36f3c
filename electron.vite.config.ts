import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'

// Its advice is for whoever tunes the build, and would greet everyone who starts the app.
const checks = { bundlerTimings: false }

// The targets are those of Electron 25, the oldest runtime that the tests run on.
export default defineConfig({
  main: {
    build: {
      target: 'node18',
      externalizeDeps: false,
      rolldownOptions: {
        checks,
        input: {
          main: './electron/main.ts',
          cli: './electron/cli.ts',
          'song-worker': './electron/songs/worker.ts',
        },
        // Optional speed-ups of `ws`, which it does without.
        external: ['bufferutil', 'utf-8-validate'],
        // One flat folder, so that every chunk finds the pages and resources by the same path.
        output: { format: 'cjs', chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  renderer: {
    root: 'renderer',
    plugins: [vue()],
    define: {
      __VUE_OPTIONS_API__: false,
      __VUE_I18N_LEGACY_API__: false,
      __VUE_I18N_FULL_INSTALL__: false,
    },
    build: {
      target: 'chrome114',
      minify: true,
      // The content security policy allows no data: URL for fonts.
      assetsInlineLimit: 0,
      rolldownOptions: {
        checks,
        input: Object.fromEntries(
          ['stage', 'console', 'phone'].map((page) => [page, `${__dirname}/renderer/${page}/index.html`]),
        ),
      },
    },
  },
})
