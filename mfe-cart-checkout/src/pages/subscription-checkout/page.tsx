import { PageTitle, useCustomer, type PageProps } from '@afiya/platform';
import { ButtonLink, EmptyState, repeatIcon } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { SignInFirst } from '../../features/subscribe/sign-in-first';
import { Subscribe } from '../../features/subscribe/subscribe';
import { useKeptPlan } from '../../features/subscribe/use-kept-plan';
import type { loader } from './loader';

export function Page({ data: { offer, refusal } }: PageProps<typeof loader>): ReactNode {
  const customer = useCustomer();
  const isRestoring = useKeptPlan(offer?.plan);
  return (
    <>
      <PageTitle>Subscribe</PageTitle>
      <meta name="robots" content="noindex" />
      {offer &&
        (customer ? <Subscribe key={customer.id} {...offer} /> : <SignInFirst {...offer} />)}
      {isRestoring && (
        <EmptyState headingLevel="h1" icon={repeatIcon} title="Bringing back your items" />
      )}
      {!offer && !isRestoring && (
        <EmptyState
          headingLevel="h1"
          icon={repeatIcon}
          title="Choose something to subscribe to"
          action={<ButtonLink to="/shop">Browse the shop</ButtonLink>}
        >
          {refusal ?? 'Open a product, and choose Subscribe under Add to cart.'}
        </EmptyState>
      )}
    </>
  );
}
