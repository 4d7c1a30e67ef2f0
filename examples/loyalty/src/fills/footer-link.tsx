import { t } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router';

export function Fill(): ReactNode {
  return (
    <li>
      <Link to="/loyalty">{t('Rewards')}</Link>
    </li>
  );
}
