import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/chromium.js';

// `npm test` runs the tests tagged @short, and `npm run e2e` the rest. Each test starts its own server.
export default defineConfig({
  testDir: 'e2e',
  testMatch: '**/*.spec.ts',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  workers: 1,
  forbidOnly: process.env.CI === 'true',
  reporter: 'list',
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findChromium() },
  },
});
