import type { AccountMenuPlace } from '@afiya/contracts/account/slots';
import { chevronRightIcon, Icon, t } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router';
import { giftIcon } from '../entities/points/gift-icon';

export function Fill({ place }: AccountMenuPlace): ReactNode {
  const isInDrawer = place === 'drawer';
  return (
    <NavLink to="/account/points">
      <Icon path={giftIcon} size={isInDrawer ? 22 : undefined} />
      {t('Points')}
      {isInDrawer && <Icon path={chevronRightIcon} size={18} />}
    </NavLink>
  );
}
