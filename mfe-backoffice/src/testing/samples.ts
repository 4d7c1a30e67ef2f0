import type { ManagedProduct, ManagedVariant } from '@afiya/contracts/backoffice/products';
import { fromFils } from '@afiya/contracts/common/amounts';
import type { SessionCustomer } from '@afiya/contracts/shell/session';

export const staff: SessionCustomer = {
  ...{ id: 1, first_name: '', last_name: '', email: 'staff@example.com' },
  ...{ phone_number: '', language: 'en', is_staff: true },
};

export const zinc = (
  changes: Partial<ManagedProduct> = {},
  variant: Partial<ManagedVariant> = {},
): ManagedProduct => ({
  ...{ id: 7, slug: 'zinc', name: 'Zinc', status: 'live', brand: 'Qamar', image_url: null },
  ...{ version: 'first', categories: [], tags: [], dietary: [], pictures: [], option_name: '' },
  ...{ summary: '', description_html: '', ingredients: '', directions: '', warnings: '' },
  variants: [
    {
      ...{ id: 70, value: '', sku: '', shelf_price: fromFils(4200), reduced_price: null },
      ...{ stock: 10, oversell: false, buy_one_get_one: false, ...variant },
    },
  ],
  ...changes,
});
