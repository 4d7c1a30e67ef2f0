import type { PageProps } from '@afiya/platform';
import { arrowRightIcon, Button, ButtonLink, EmptyState } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { BACK_TO_STOREFRONT } from '../../entities/collection/collection-kinds';
import { MissList } from '../../entities/miss/miss-list';
import { RedirectDialog } from '../../features/redirects/redirect-dialog';
import { RedirectRow } from '../../features/redirects/redirect-row';
import { Screen } from '../../features/screen/screen';
import { useDialog } from '../../shared/forms/form-drafts';
import { List } from '../../shared/lists/list';
import { Search } from '../../shared/lists/list-filters';
import type { loader } from './loader';

export function Page({ data: { data, meta, misses } }: PageProps<typeof loader>): ReactNode {
  const [isAdding, setAdding] = useDialog('new redirect');
  const [missed, setMissed] = useState<string>();
  function add(text?: string): void {
    setMissed(text);
    setAdding(true);
  }

  return (
    <Screen
      title="Redirects"
      lead="Shopify’s and WooCommerce’s addresses, and those that you rename, lead to the right page by themselves. Add any others here."
      back={BACK_TO_STOREFRONT}
      narrow
      actions={
        <>
          <ButtonLink to="/admin/products/import" variant="secondary" size="sm">
            Import a file
          </ButtonLink>
          <Button size="sm" onClick={() => add()}>
            New redirect
          </Button>
        </>
      }
    >
      <MissList
        title="Addresses that were not found"
        misses={misses}
        empty="None in the last 30 days."
        action="Redirect"
        onAct={add}
      />
      <Search label="Find a redirect" />
      <List
        meta={meta}
        noun="redirect"
        empty={
          <EmptyState title="No redirects yet" icon={arrowRightIcon}>
            Add one, or import a file with the columns “Redirect from” and “Redirect to”.
          </EmptyState>
        }
      >
        {data.map((redirect) => (
          <RedirectRow key={redirect.id} redirect={redirect} />
        ))}
      </List>
      {isAdding && <RedirectDialog missed={missed} onClose={() => setAdding(false)} />}
    </Screen>
  );
}
