import { accountFrame } from '@afiya/contracts/account/slots';
import { Frame, type PageProps } from '@afiya/platform';
import { t } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { DuskCard } from '../../entities/points/dusk-card';
import type { Account } from '../../entities/points/endpoints';
import { formatCount, formatPoints } from '../../entities/points/format-points';
import { History } from '../../features/history/history';
import { Codes } from '../../features/redeem/codes';
import { Rewards } from '../../features/redeem/rewards';
import type { loader } from './loader';
import styles from './page.module.css';

function Balance({ account: { balance, expected, rewards } }: { account: Account }): ReactNode {
  const next = rewards.find(({ points }) => points > balance);
  return (
    <DuskCard>
      <div className={styles.balance}>
        <p role="status">
          <b>{formatCount(balance)}</b>{' '}
          {t('{balance, plural, one {point} other {points}}', { balance })}
        </p>
        {next && (
          <progress aria-label={t('Towards the next reward')} value={balance} max={next.points} />
        )}
        <p>
          {next
            ? t('{count} more for AED {dirhams} off', {
                count: formatCount(next.points - balance),
                dirhams: next.dirhams,
              })
            : t('Every reward is within reach')}
        </p>
        {expected > 0 && <p>{t('{points} on the way', { points: formatPoints(expected) })}</p>}
      </div>
    </DuskCard>
  );
}

export function Page({ data: account }: PageProps<typeof loader>): ReactNode {
  return (
    <Frame
      of={accountFrame}
      title={t('Points')}
      lead={t('One for every dirham, once your order is delivered')}
    >
      <div className={styles.sections}>
        <Balance account={account} />
        {account.codes.length > 0 && (
          <section>
            <h2>{t('Your codes')}</h2>
            <Codes codes={account.codes} />
          </section>
        )}
        <section>
          <h2>{t('Rewards')}</h2>
          <Rewards account={account} />
        </section>
        <section>
          <h2>{t('History')}</h2>
          <History history={account.history} />
        </section>
      </div>
    </Frame>
  );
}
