import type { Page } from '@playwright/test';

export const cards = (page: Page) =>
  page.getByRole('list', { name: 'Products' }).getByRole('listitem');
export const cardNames = (page: Page) => cards(page).getByRole('heading');
export const title = (page: Page) => page.getByRole('heading', { level: 1 });

export async function cardPrices(page: Page) {
  const texts = await cards(page).allTextContents();
  return texts.map((text) => Number(/AED ([\d,.]+?\.\d\d)/.exec(text)![1].replaceAll(',', '')));
}

export async function structuredData(page: Page, type: string) {
  const texts = await page.locator('script[type="application/ld+json"]').allTextContents();
  return texts.map((text) => JSON.parse(text)).find((thing) => thing['@type'] === type);
}
