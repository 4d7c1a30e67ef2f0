import { settingsSlice } from '@afiya/contracts/shell/settings';
import type { Host } from '@afiya/platform';
import { localPath } from '@afiya/shared-ui';

/** The shop as JSON-LD, with only the details that the merchant has set. */
export function organization(host: Host): object {
  const { shop_name, shop_email, shop_phone, store_address, public_url } =
    host.store.read(settingsSlice);
  return {
    '@type': 'Organization',
    name: shop_name,
    url: public_url + localPath('/'),
    email: shop_email || undefined,
    telephone: shop_phone || undefined,
    address: store_address
      ? { '@type': 'PostalAddress', streetAddress: store_address, addressCountry: 'AE' }
      : undefined,
  };
}
