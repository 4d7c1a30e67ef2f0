import { ApiError } from '@afiya/platform';
import { screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';

export const radio = (name: string | RegExp): HTMLElement => screen.getByRole('radio', { name });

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

export async function fillAddress(building: string): Promise<void> {
  await userEvent.selectOptions(screen.getByLabelText('Emirate'), 'Dubai');
  await fill({ Area: 'Al Barsha', Address: '12 Example Street', Building: building });
}

export const refusing =
  (status: number, code: string, message: string, rest = {}) =>
  (): never => {
    throw new ApiError(status, { code, message, ...rest });
  };
