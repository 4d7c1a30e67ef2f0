import type { PageProps } from '@afiya/platform';
import { ButtonLink, EmptyState, starIcon } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { RatingCard } from '../../features/ratings/rating-card';
import { AccountFrame } from '../../features/account-menu/account-frame';
import { signInPath } from '../../entities/customer/account-links';
import type { loader } from './loader';

export function Page({ data }: PageProps<typeof loader>): ReactNode {
  const token = useSearchParams()[0].get('token') || undefined;
  return (
    <AccountFrame
      title="Rate your products"
      lead="Every rating here is from somebody who bought the product."
    >
      {!data && (
        <EmptyState
          title={token ? 'This link has expired' : 'Sign in to rate'}
          icon={starIcon}
          action={<ButtonLink to={signInPath('/rate')}>Continue to your account</ButtonLink>}
        >
          Rate from your account, or by the link that we email after each delivery.
        </EmptyState>
      )}
      {data?.length === 0 && (
        <EmptyState
          title="Nothing to rate yet"
          icon={starIcon}
          action={<ButtonLink to="/shop">Browse the shop</ButtonLink>}
        >
          Products show here once they have been delivered.
        </EmptyState>
      )}
      {data?.map((rateable) => (
        <RatingCard key={JSON.stringify(rateable)} rateable={rateable} token={token} />
      ))}
    </AccountFrame>
  );
}
