import { readdirSync, readFileSync } from 'node:fs';
import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'electron-vite';
import type { Plugin } from 'vite';

/** The notices of the libraries and fonts that a bundle holds. */
const license = { fileName: 'third-party-licences.md' };

/** Vite gathers the notices of modules, and a font that a stylesheet imports is not one. */
const fontLicences: Plugin = {
  name: 'font-licences',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const notices = bundle[license.fileName];
      if (notices?.type !== 'asset') return;
      for (const font of readdirSync('node_modules/@fontsource').map((name) => `@fontsource/${name}`)) {
        if (String(notices.source).includes(`## ${font} `)) continue;
        notices.source += `\n## ${font} (OFL-1.1)\n\n${readFileSync(`node_modules/${font}/LICENSE`, 'utf8')}`;
      }
    },
  },
};

/** Commander loads `child_process` for a kind of command that we have none of, which slows every command's start. */
const lateChildProcess: Plugin = {
  name: 'late-child-process',
  transform: {
    filter: { id: /commander[\\/]lib[\\/]command\.js$/ },
    handler: (code) => code.replace("require('node:child_process')", '{ spawn: (...args) => $&.spawn(...args) }'),
  },
};

export default defineConfig({
  main: {
    plugins: [lateChildProcess],
    build: {
      // `stats` and `odds` run on the user's own Node.
      target: 'node20',
      minify: true,
      license,
      rolldownOptions: {
        input: { electron: 'src-main/hosts/electron/main.ts', cli: 'src-main/hosts/cli/main.ts' },
        // Native extras that `ws` can do without.
        external: ['bufferutil', 'utf-8-validate'],
        output: {
          // Node starts soonest on CommonJS, in a few files of ASCII.
          format: 'cjs',
          charset: 'ascii',
          strict: true,
          dynamicImportInCjs: false,
          codeSplitting: {
            groups: [
              { name: 'odds', test: /odds-report|exchange-words/ },
              { name: 'stats', test: /stats-action/ },
            ],
          },
          // In one folder, so that every chunk finds the renderer at the same relative path.
          chunkFileNames: '[name]-[hash].cjs',
        },
      },
    },
  },
  preload: {
    build: {
      // A sandboxed preload is one CommonJS file.
      rolldownOptions: { input: { preload: 'src-main/hosts/electron/preload.ts' }, output: { format: 'cjs' } },
    },
  },
  renderer: {
    root: 'src-renderer',
    plugins: [vue({ features: { optionsAPI: false } }), fontLicences],
    build: {
      minify: true,
      license,
      // The content security policy takes fonts from files only.
      assetsInlineLimit: 0,
      // One local file starts sooner than many, and no screen then waits for its own.
      chunkSizeWarningLimit: 1500,
      rolldownOptions: { input: 'src-renderer/index.html', output: { codeSplitting: false } },
    },
  },
});
