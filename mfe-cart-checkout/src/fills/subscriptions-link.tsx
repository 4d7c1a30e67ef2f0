import type { AccountMenuPlace } from '@afiya/contracts/account/slots';
import { chevronRightIcon, clockIcon, Icon, t } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router';

export function Fill({ place }: AccountMenuPlace): ReactNode {
  const isInDrawer = place === 'drawer';
  return (
    <Link to="/subscription/manage">
      <Icon path={clockIcon} size={isInDrawer ? 22 : undefined} />
      {t('Subscriptions')}
      {isInDrawer && <Icon path={chevronRightIcon} size={18} />}
    </Link>
  );
}
