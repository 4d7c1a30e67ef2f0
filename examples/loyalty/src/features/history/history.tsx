import { formatDubaiDate, Text } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import type { Account } from '../../entities/points/endpoints';
import { formatCount, formatPoints } from '../../entities/points/format-points';
import styles from './history.module.css';

export function History({ history }: Pick<Account, 'history'>): ReactNode {
  if (history.length === 0)
    return <Text tone="muted">Nothing yet. Your first points come with your next delivery.</Text>;
  return (
    <ul className={styles.history}>
      {history.map(({ kind, reference, at, points, taken_back }) => (
        <li key={reference}>
          <div>
            {kind === 'spent' ? 'Code' : 'Order'} {reference}
            <Text size="sm" tone="muted">
              {kind === 'expected' ? 'Yours when it is delivered' : formatDubaiDate(at)}
              {taken_back > 0 && ` · ${formatPoints(taken_back)} taken back for a refund`}
            </Text>
          </div>
          <Text strong tone={kind === 'earned' ? 'success' : 'muted'}>
            {points > 0 && '+'}
            {formatCount(points)}
          </Text>
        </li>
      ))}
    </ul>
  );
}
