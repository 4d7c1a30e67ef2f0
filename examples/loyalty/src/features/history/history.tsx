import { formatDubaiDate, t, Text } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import type { Account } from '../../entities/points/endpoints';
import { formatCount, formatPoints } from '../../entities/points/format-points';
import styles from './history.module.css';

export function History({ history }: Pick<Account, 'history'>): ReactNode {
  if (history.length === 0)
    return (
      <Text tone="muted">{t('Nothing yet. Your first points come with your next delivery.')}</Text>
    );
  return (
    <ul className={styles.history}>
      {history.map(({ kind, reference, at, points, taken_back }) => (
        <li key={reference}>
          <div>
            {kind === 'spent'
              ? t('Code {reference}', { reference })
              : t('Order {reference}', { reference })}
            <Text size="sm" tone="muted">
              {kind === 'expected' ? t('Yours when it is delivered') : formatDubaiDate(at)}
              {taken_back > 0 &&
                ` · ${t('{points} taken back for a refund', { points: formatPoints(taken_back) })}`}
            </Text>
          </div>
          <Text strong tone={kind === 'earned' ? 'success' : 'muted'} dir="ltr">
            {points > 0 && '+'}
            {formatCount(points)}
          </Text>
        </li>
      ))}
    </ul>
  );
}
