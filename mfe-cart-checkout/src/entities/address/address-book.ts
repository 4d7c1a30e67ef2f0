import { addAddress, listAddresses, type SavedAddress } from '@afiya/contracts/account/addresses';
import type { Address } from '@afiya/contracts/cart-checkout/address';
import { sessionSlice } from '@afiya/contracts/shell/session';
import type { Host } from '@afiya/platform';
import { t } from '@afiya/shared-ui';

/** The customer's saved addresses. If they cannot be loaded, an address can still be typed. */
export async function addressBook(host: Host): Promise<SavedAddress[]> {
  if (!host.store.read(sessionSlice).customer) return [];
  return host.api.call(listAddresses).then(
    ({ data }) => data,
    () => [],
  );
}

/** A failure here stops nothing else. */
export async function addToAddressBook(host: Host, address: Address): Promise<void> {
  await host.api.call(addAddress, { body: address }, { attempt: 'keep-address' }).catch(() => {
    host.toast.show({
      message: t('We could not save this address to your account'),
      type: 'warning',
    });
  });
}
