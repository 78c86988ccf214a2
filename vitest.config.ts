import { defineConfig } from 'vitest/config';
import { iconPlugin } from './scripts/icon-plugin.js';

export default defineConfig({
  plugins: [iconPlugin()],
  test: { include: ['src/**/*.test.{ts,tsx}'], isolate: false, maxWorkers: '100%', testTimeout: 60_000 },
});
