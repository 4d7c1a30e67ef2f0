import { launch } from 'puppeteer-core';
import type { Driver } from './driver';

// With no DNS, it reaches nothing but an address. The rest keeps it from trying.
const OFFLINE = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'services.settings.server': 'data:,',
  'toolkit.telemetry.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'app.update.disabledForTesting': true,
  'browser.aboutwelcome.enabled': false,
};

/** Debian's Firefox, through WebDriver BiDi. */
export async function openFirefox(): Promise<Driver> {
  const browser = await launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX_PATH ?? '/usr/bin/firefox-esr',
    extraPrefsFirefox: OFFLINE,
    defaultViewport: { width: 1440, height: 900 },
    timeout: 90_000,
  });
  const page = await browser.newPage();
  return {
    open: async (url) => void (await page.goto(url)),
    evaluate: (expression) => page.evaluate(expression),
    click: (xpath) => page.click(`xpath/${xpath}`),
    type: (xpath, text) => page.type(`xpath/${xpath}`, text),
    close: () => browser.close(),
  };
}
