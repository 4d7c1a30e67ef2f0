import { ApiError } from '@afiya/platform';
import type { TestHost, TestPage } from '@afiya/platform/testing';
import { render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';

export async function show<Data>(shop: TestHost, url: string, page: TestPage<Data>): Promise<void> {
  await shop.open(url, page);
  render(<main tabIndex={-1} />, { wrapper: shop.Wrapper });
}

export const button = (name: string | RegExp): HTMLElement => screen.getByRole('button', { name });

export async function press(...names: (string | RegExp)[]): Promise<void> {
  for (const name of names) await userEvent.click(await screen.findByRole('button', { name }));
}

/** Replaces the text of each field, by its label. */
export async function fill(texts: Record<string, string>): Promise<void> {
  for (const [label, text] of Object.entries(texts)) {
    await userEvent.clear(screen.getByLabelText(label));
    await userEvent.paste(text);
  }
}

export const refusing =
  (status: number, code: string, message: string, errors = {}) =>
  (): never => {
    throw new ApiError(status, { code, message, errors });
  };
