import type { Page } from '@playwright/test';
import { expect, hydrated, visit } from '../../fixtures/test';

export async function signInAt(page: Page, link: string) {
  await visit(page, link);
  await page.getByRole('button', { name: 'Continue to sign in' }).click();
  await expect(page.getByRole('heading', { name: 'Today', level: 1 })).toBeVisible();
  await hydrated(page);
}

/** Through the phone's "More" drawer, which has every screen. */
export async function goTo(page: Page, screen: string) {
  await page.getByRole('button', { name: 'More' }).click();
  await page.getByRole('dialog').getByRole('link', { name: screen }).click();
  await expect(page.getByRole('heading', { name: screen, level: 1 })).toBeVisible();
}

/** Presses a dialog's button, and waits until its work is done. */
export async function confirm(page: Page, name: string) {
  await page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}
