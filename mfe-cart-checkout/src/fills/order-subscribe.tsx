import type { PastOrder } from '@afiya/contracts/account/slots';
import { useSettings } from '@afiya/platform';
import { ButtonLink, Icon, repeatIcon, t } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { planPath } from '../entities/subscription/subscription-plan';

export function Fill({ items }: PastOrder): ReactNode {
  const percent = useSettings().subscription_discount_percent;
  if (items.length === 0) return null;
  const lines = items.map(({ variant_id, quantity }) => ({
    product_variant_id: variant_id,
    quantity,
  }));
  return (
    <ButtonLink block variant="secondary" to={planPath({ items: lines, interval_months: 1 })}>
      <Icon path={repeatIcon} />
      {percent ? t('Subscribe and save {percent}%', { percent }) : t('Subscribe to these items')}
    </ButtonLink>
  );
}
