import { defineConfig } from '@playwright/test'

export default defineConfig({
  outputDir: '../../test-results/installed',
  reporter: 'list',
  // The tests share one keyboard focus.
  workers: 1,
  forbidOnly: true,
  timeout: 180_000,
  expect: { timeout: 20_000 },
})
