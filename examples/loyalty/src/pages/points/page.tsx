import { accountFrame } from '@afiya/contracts/account/slots';
import { Frame, type PageProps } from '@afiya/platform';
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
          <b>{formatCount(balance)}</b> {balance === 1 ? 'point' : 'points'}
        </p>
        {next && (
          <progress aria-label="Towards the next reward" value={balance} max={next.points} />
        )}
        <p>
          {next
            ? `${formatCount(next.points - balance)} more for AED ${next.dirhams} off`
            : 'Every reward is within reach'}
        </p>
        {expected > 0 && <p>{formatPoints(expected)} on the way</p>}
      </div>
    </DuskCard>
  );
}

export function Page({ data: account }: PageProps<typeof loader>): ReactNode {
  return (
    <Frame
      of={accountFrame}
      title="Points"
      lead="One for every dirham, once your order is delivered"
    >
      <div className={styles.sections}>
        <Balance account={account} />
        {account.codes.length > 0 && (
          <section>
            <h2>Your codes</h2>
            <Codes codes={account.codes} />
          </section>
        )}
        <section>
          <h2>Rewards</h2>
          <Rewards account={account} />
        </section>
        <section>
          <h2>History</h2>
          <History history={account.history} />
        </section>
      </div>
    </Frame>
  );
}
