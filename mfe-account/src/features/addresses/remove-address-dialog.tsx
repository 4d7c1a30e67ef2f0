import { removeAddress, type SavedAddress } from '@afiya/contracts/account/addresses';
import { useHost } from '@afiya/platform';
import { t } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { AddressLines } from '../../entities/address/address-lines';
import { ConfirmDialog } from '../../shared/forms/confirm-dialog';
import { useForm } from '../../shared/forms/use-form';

interface Props {
  address: SavedAddress;
  onRemoved: (book: SavedAddress[]) => void;
  onClose: () => void;
}

export function RemoveAddressDialog({ address, onRemoved, onClose }: Props): ReactNode {
  const { api } = useHost();
  const form = useForm(async () =>
    onRemoved((await api.call(removeAddress, { params: { id: address.id } })).data),
  );
  return (
    <ConfirmDialog
      title={t('Remove this address?')}
      form={form}
      confirm={t('Remove address')}
      keep={t('Keep it')}
      onClose={onClose}
    >
      <AddressLines address={address} />
    </ConfirmDialog>
  );
}
