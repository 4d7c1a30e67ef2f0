import { makeDefaultAddress, type SavedAddress } from '@afiya/contracts/account/addresses';
import { buildingOf } from '@afiya/contracts/cart-checkout/building';
import { isRefusal, useHost } from '@afiya/platform';
import {
  Badge,
  Button,
  Card,
  EmptyState,
  Icon,
  media,
  pinIcon,
  plusIcon,
  Row,
  t,
  VisuallyHidden,
} from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useState, type ReactNode } from 'react';
import { AddressLines } from '../../entities/address/address-lines';
import { useFormDrafts } from '../../shared/forms/form-drafts';
import { SOMETHING_WENT_WRONG } from '../../shared/forms/use-form';
import { useRestoredFocus } from '../../shared/use-restored-focus';
import { AddressDialog, formNameOf } from './address-dialog';
import { RemoveAddressDialog } from './remove-address-dialog';

type Task = { kind: 'edit'; address?: SavedAddress } | { kind: 'remove'; address: SavedAddress };

const Cards = styled.ul({
  display: 'grid',
  gap: 16,
  margin: 0,
  padding: 0,
  [media.tablet]: { gridTemplateColumns: 'repeat(2,minmax(0,1fr))' },
  '& li': {
    display: 'grid',
    gridTemplate: '1fr auto / minmax(0,1fr) auto',
    alignItems: 'start',
    gap: 16,
  },
  '& li > :last-child': { gridColumn: '1 / -1' },
});

export function AddressBook({ saved }: { saved: SavedAddress[] }): ReactNode {
  const { api, toast } = useHost();
  const [book, setBook] = useState(saved);
  const kept = useFormDrafts();
  const [task, setTask] = useState(() =>
    [undefined, ...saved]
      .map((address): Task => ({ kind: 'edit', address }))
      .find(({ address }) => kept.some(({ name }) => name === formNameOf(address))),
  );
  // Changes are announced to screen readers only. The cards already show them, and on a phone a
  // toast would cover the next dialog's button.
  const [announcement, setAnnouncement] = useState('');
  useRestoredFocus(book);
  const close = (): void => setTask(undefined);
  const done = (message: string) => (next: SavedAddress[]) => {
    setBook(next);
    close();
    setAnnouncement(message);
  };

  const makeDefault = (address: SavedAddress): Promise<unknown> =>
    api.call(makeDefaultAddress, { params: { id: address.id } }).then(
      ({ data }) => done(t('Default address changed'))(data),
      (error: unknown) =>
        toast.show({
          type: 'danger',
          message: isRefusal(error) ? error.message : SOMETHING_WENT_WRONG,
        }),
    );

  const add = (
    <Button aria-haspopup="dialog" onClick={() => setTask({ kind: 'edit' })}>
      <Icon path={plusIcon} />
      {t('Add an address')}
    </Button>
  );
  return (
    <>
      {book.length === 0 ? (
        <EmptyState title={t('No addresses yet')} icon={pinIcon} action={add}>
          {t('Save your home or office, and checkout will offer it.')}
        </EmptyState>
      ) : (
        <>
          <Cards>
            {book.map((address) => (
              <Card as="li" key={address.id}>
                <AddressLines address={address} />
                {address.is_default && <Badge tone="success">{t('Default')}</Badge>}
                <Row gap={8} role="group" aria-label={buildingOf(address) || address.street}>
                  <Button
                    variant="secondary"
                    size="sm"
                    onClick={() => setTask({ kind: 'edit', address })}
                  >
                    {t('Edit')}
                  </Button>
                  <Button
                    variant="quiet"
                    size="sm"
                    onClick={() => setTask({ kind: 'remove', address })}
                  >
                    {t('Remove')}
                  </Button>
                  {!address.is_default && (
                    <Button variant="quiet" size="sm" onClick={() => makeDefault(address)}>
                      {t('Set as default')}
                    </Button>
                  )}
                </Row>
              </Card>
            ))}
          </Cards>
          <Row>{add}</Row>
        </>
      )}
      <VisuallyHidden role="status">{announcement}</VisuallyHidden>
      {task?.kind === 'edit' && (
        <AddressDialog
          address={task.address}
          mustBeDefault={task.address?.is_default ?? book.length === 0}
          onEarlierSave={setBook}
          onSaved={done(t('Address saved'))}
          onClose={close}
        />
      )}
      {task?.kind === 'remove' && (
        <RemoveAddressDialog
          address={task.address}
          onRemoved={done(t('Address removed'))}
          onClose={close}
        />
      )}
    </>
  );
}
