import type { PageProps } from '@afiya/platform';
import type { ReactNode } from 'react';
import { BrandForm } from '../../features/brand/brand-form';
import { Screen } from '../../features/screen/screen';
import type { loader } from './loader';

export function Page({ data }: PageProps<typeof loader>): ReactNode {
  return (
    <Screen
      title="Brand"
      lead="How the shop, its e-mails, invoices and packing slips look."
      back={{ to: '/admin/storefront', label: 'Storefront' }}
    >
      <BrandForm stored={data} />
    </Screen>
  );
}
