import { saveRedirect, type ListedRedirect } from '@afiya/contracts/backoffice/redirects';
import { isRefusal, useHost } from '@afiya/platform';
import { TextField } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import { FormDialog } from '../../shared/forms/form';
import { useDone, useForm } from '../../shared/forms/use-form';

interface Props {
  redirect?: ListedRedirect;
  /** An address that answered 404, to start a new redirect with. */
  missed?: string;
  onClose(): void;
}

const ADDRESS = { inputMode: 'url', autoCapitalize: 'none', spellCheck: false } as const;

export function RedirectDialog({ redirect, missed, onClose }: Props): ReactNode {
  const { api } = useHost();
  const done = useDone();
  const { revalidate } = useRevalidator();
  const from = redirect?.from ?? missed;

  const form = useForm(async ({ from = '', to = '' }) => {
    const { data } = await api
      .call(saveRedirect, { body: { from, to, replaces: redirect?.to ?? '' } })
      .catch(async (error: unknown) => {
        // The refusal quotes the colleague's address, so the next save may replace it.
        if (isRefusal(error, 'changed_meanwhile')) await revalidate();
        throw error;
      });
    await done(`The redirect from ${data.from} is saved`);
    onClose();
  });

  return (
    <FormDialog
      title={redirect ? 'Edit redirect' : 'New redirect'}
      state={form}
      submit="Save"
      onClose={onClose}
    >
      <TextField
        label="Old address"
        placeholder="/collections/summer"
        hint={!redirect && 'You can paste a whole link from your old shop.'}
        defaultValue={from}
        readOnly={!!redirect}
        data-autofocus={from ? undefined : true}
        {...ADDRESS}
        {...form.field('from')}
      />
      <TextField
        label="Leads to"
        placeholder="/shop/sale"
        hint="A page of the shop, or an https:// address elsewhere."
        defaultValue={redirect?.to}
        data-autofocus={from ? true : undefined}
        {...ADDRESS}
        {...form.field('to')}
      />
    </FormDialog>
  );
}
