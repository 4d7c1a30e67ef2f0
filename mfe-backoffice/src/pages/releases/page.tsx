import type { PageProps } from '@afiya/platform';
import { Notice } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { RemotePanel } from '../../features/releases/remote-panel';
import { Screen } from '../../features/screen/screen';
import type { loader } from './loader';

export function Page({ data }: PageProps<typeof loader>): ReactNode {
  return (
    <Screen
      title="Releases"
      lead="What is live of each part of the shop. A part that has had an earlier release can go back to it."
      narrow
    >
      {!data.reports && (
        <Notice tone="warning">
          Speeds and errors from browsers could not be loaded. Reload the page to try again.
        </Notice>
      )}
      {data.remotes.map((state) => (
        <RemotePanel key={state.remote} state={state} reports={data.reports ?? []} />
      ))}
    </Screen>
  );
}
