import type { PageProps } from '@afiya/platform';
import type { ReactNode } from 'react';
import { LastCheckPanels } from '../../features/import/last-check';
import { Screen } from '../../features/screen/screen';
import type { loader } from './loader';

export function Page({ data }: PageProps<typeof loader>): ReactNode {
  return (
    <Screen
      title="Last check"
      lead="Before you point your domain at this shop"
      back={{ to: '/admin/products/import', label: 'Import and export' }}
      narrow
    >
      <LastCheckPanels check={data} />
    </Screen>
  );
}
