import { sessionSlice } from '@afiya/contracts/shell/session';
import { useSlice } from '@afiya/platform';
import { owned, usePlatform } from '@afiya/platform/host';
import { createContext, useContext, type ComponentType, type ReactNode } from 'react';
import { useLoaderData } from 'react-router';
import { ErrorScreen } from '../screens/error-screen';
import type { Outcome } from './load-outcome';
import type { RemoteRoute } from './load-page';
import type { Modules } from './release-snapshot';
import { mayOpen } from './route-access';

export const ModulesContext = createContext<Modules | null>(null);

export function RemotePage({ route }: { readonly route: RemoteRoute }): ReactNode {
  const { data, problem } = useLoaderData<Outcome>();
  const isOpen = useSlice(sessionSlice, ({ customer }) => mayOpen(route.access, customer));
  const platform = usePlatform();
  const loaded = useContext(ModulesContext)?.peek(route);

  if (problem) {
    const isBeyondRole = isOpen && route.access === 'staff' && problem.status === 403;
    const screen = <ErrorScreen {...problem} isBeyondRole={isBeyondRole} />;
    // With no layout, the page itself would have been the skip link's target.
    return route.layout === 'none' ? (
      <main id="content" tabIndex={-1}>
        {screen}
      </main>
    ) : (
      screen
    );
  }
  // The session has just ended: nothing of the customer shows while the router moves on.
  if (!isOpen) return null;
  if (!loaded) return <ErrorScreen status={503} />;

  const { Page } = loaded as { Page: ComponentType<{ data: unknown }> };
  return owned(platform, ['shell', route.remote], <Page data={data} />);
}
