import type { PageProps } from '@afiya/platform';
import type { ReactNode } from 'react';
import { RemotePanel } from '../../features/releases/remote-panel';
import { Screen } from '../../shared/layout/screen';
import type { loader } from './loader';

export function Page({ data }: PageProps<typeof loader>): ReactNode {
  return (
    <Screen
      title="Releases"
      lead="What is live of each part of the shop. A part that has had an earlier release can go back to it."
      narrow
    >
      {data.map((state) => (
        <RemotePanel key={state.remote} state={state} />
      ))}
    </Screen>
  );
}
