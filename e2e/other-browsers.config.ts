import { defineConfig } from '@playwright/test';
import usual from './playwright.config';

/** Playwright only runs these tests. The browsers are Debian's, with drivers of their own. */
export default defineConfig(usual, { testMatch: 'other-browsers/*.spec.ts', timeout: 180_000 });
