import { isRefusal, useHost, type ApiClient } from '@afiya/platform';
import { useRevalidator } from 'react-router';
import { useDone, useForm, type FormState } from './use-form';

/** A dialog's form. `send` answers with what to tell, and a conflict shows the screen as it now is. */
export function useDialogForm(
  onClose: () => void,
  send: (api: ApiClient, values: Record<string, string>) => Promise<string>,
): FormState {
  const { api } = useHost();
  const done = useDone();
  const { revalidate } = useRevalidator();
  return useForm(async (values) => {
    const message = await send(api, values).catch(async (error: unknown) => {
      if (isRefusal(error) && error.status === 409) await revalidate();
      throw error;
    });
    await done(message);
    onClose();
  });
}
