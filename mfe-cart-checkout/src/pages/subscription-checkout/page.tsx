import { PageTitle, useCustomer, type PageProps } from '@afiya/platform';
import { ButtonLink, EmptyState, repeatIcon, t } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { SignInFirst } from '../../features/subscribe/sign-in-first';
import { Subscribe } from '../../features/subscribe/subscribe';
import { useStoredPlan } from '../../features/subscribe/use-stored-plan';
import type { loader } from './loader';

export function Page({ data: { offer, refusal } }: PageProps<typeof loader>): ReactNode {
  const customer = useCustomer();
  // Signing in here replaces the form that had the focus, with no navigation to start it afresh.
  const [cameAsGuest] = useState(!customer);
  const isRestoring = useStoredPlan(offer?.plan);
  return (
    <>
      <PageTitle>{t('Subscribe')}</PageTitle>
      <meta name="robots" content="noindex" />
      {offer &&
        (customer ? (
          <Subscribe key={customer.id} takesFocus={cameAsGuest} {...offer} />
        ) : (
          <SignInFirst {...offer} />
        ))}
      {isRestoring && (
        <EmptyState headingLevel="h1" icon={repeatIcon} title={t('Bringing back your items')} />
      )}
      {!offer && !isRestoring && (
        <EmptyState
          headingLevel="h1"
          icon={repeatIcon}
          title={t('Choose something to subscribe to')}
          action={<ButtonLink to="/shop">{t('Browse the shop')}</ButtonLink>}
        >
          {refusal ?? t('Open a product, and choose Subscribe under Add to cart.')}
        </EmptyState>
      )}
    </>
  );
}
