import type { PageProps } from '@afiya/platform';
import { ButtonLink, EmptyState, starIcon, t } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { signInPath } from '../../entities/customer/account-links';
import { AccountFrame } from '../../features/account-menu/account-frame';
import { RatingCard } from '../../features/ratings/rating-card';
import type { loader } from './loader';

export function Page({ data }: PageProps<typeof loader>): ReactNode {
  const [query] = useSearchParams();
  const token = query.get('token') || undefined;
  const order = query.get('order') || undefined;
  return (
    <AccountFrame
      title={t('Rate your products')}
      lead={t('Every rating here is from somebody who bought the product.')}
    >
      {!data && (
        <EmptyState
          title={token ? t('This link has expired') : t('Sign in to rate')}
          icon={starIcon}
          action={<ButtonLink to={signInPath('/rate')}>{t('Continue to your account')}</ButtonLink>}
        >
          {t('Rate from your account, or from your order’s page once it is delivered.')}
        </EmptyState>
      )}
      {data?.length === 0 && (
        <EmptyState
          title={t('Nothing to rate yet')}
          icon={starIcon}
          action={<ButtonLink to="/shop">{t('Browse the shop')}</ButtonLink>}
        >
          {t('Products show here once they have been delivered.')}
        </EmptyState>
      )}
      {data?.map((rateable) => (
        <RatingCard
          key={JSON.stringify(rateable)}
          rateable={rateable}
          token={token}
          order={order}
        />
      ))}
    </AccountFrame>
  );
}
