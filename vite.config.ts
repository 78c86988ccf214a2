import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { gzipPlugin } from './scripts/gzip-plugin.js';
import { iconPlugin } from './scripts/icon-plugin.js';

const inProject = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: inProject('src/web'),
  cacheDir: inProject('.cache/vite'),
  plugins: [react(), iconPlugin(), gzipPlugin()],
  // A worker loads each game's rules on demand, which takes modules.
  worker: { format: 'es' },
  // Fonts stay files, so that the server's content policy need not allow `data:` for them.
  // Most of the largest chunk is icons.
  build: { outDir: inProject('dist/web'), emptyOutDir: true, assetsInlineLimit: 0, chunkSizeWarningLimit: 1200 },
});
