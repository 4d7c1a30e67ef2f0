import { t } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import type { Reward } from './endpoints';
import { formatPoints } from './format-points';
import styles from './reward-list.module.css';

interface Props {
  rewards: Reward[];
  action?(reward: Reward): ReactNode;
}

export function RewardList({ rewards, action }: Props): ReactNode {
  return (
    <ul className={styles.rewards}>
      {rewards.map((reward) => (
        <li key={reward.points}>
          <div>
            <h3>{t('AED {dirhams} off', { dirhams: reward.dirhams })}</h3>
            <p>{formatPoints(reward.points)}</p>
          </div>
          {action?.(reward)}
        </li>
      ))}
    </ul>
  );
}
