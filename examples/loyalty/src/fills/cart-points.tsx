import type { CartContents } from '@afiya/contracts/cart-checkout/slots';
import { useCustomer, useHost } from '@afiya/platform';
import { Icon, rich, t } from '@afiya/shared-ui';
import { useEffect, useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import type { Account } from '../entities/points/endpoints';
import { formatPoints } from '../entities/points/format-points';
import { giftIcon } from '../entities/points/gift-icon';
import styles from './cart-points.module.css';

/** Undefined for a guest, while it loads, and when the service is away: the cart sells without it. */
function useAccount(): Account | undefined {
  const { api } = useHost();
  const customerId = useCustomer()?.id;
  const [loaded, setLoaded] = useState<{ customerId: number; account: Account }>();
  useEffect(() => {
    if (customerId === undefined) return;
    const stop = new AbortController();
    import('../entities/points/endpoints')
      .then(({ getAccount }) => api.call(getAccount, {}, { signal: stop.signal }))
      .then((account) => setLoaded({ customerId, account }))
      .catch(() => undefined);
    return () => stop.abort();
  }, [api, customerId]);
  return loaded?.customerId === customerId ? loaded?.account : undefined;
}

export function Fill({ total, coupon_code }: CartContents): ReactNode {
  const isGuest = !useCustomer();
  const account = useAccount();
  const earned = formatPoints(Math.floor(total));
  const code = coupon_code ? undefined : account?.codes.find(({ ready }) => ready);
  return (
    <div className={styles.points}>
      <Icon path={giftIcon} />
      <div>
        <b>
          {isGuest
            ? t('Sign in to earn {earned}', { earned })
            : t('These items earn {earned}', { earned })}
        </b>
        {account && (
          <p>
            {rich('You have <link>{points}</link>.', {
              link: <Link to="/account/points" />,
              points: formatPoints(account.balance),
            })}{' '}
            {code && (
              <Link to={`?promo_code=${code.code}`} replace preventScrollReset>
                {t('Use your AED {dirhams} code', { dirhams: code.dirhams })}
              </Link>
            )}
          </p>
        )}
      </div>
    </div>
  );
}
