import type { DeliveredOrder } from '@afiya/contracts/cart-checkout/slots';
import {
  Button,
  formatDubaiDate,
  rich,
  Row,
  t,
  Text,
  TextLink,
  useHydrated,
} from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { Panel } from '../../shared/layout/panel';
import { useRestoredFocus } from '../../shared/use-restored-focus';
import { ReturnCase } from './return-case';
import { ReturnDialog } from './return-dialog';

/** An order's returns so far, and the way to ask for one. */
export function OrderReturns({ order }: { order: DeliveredOrder }): ReactNode {
  const { returnable, returns = [] } = order;
  const [isAsking, setAsking] = useState(false);
  const isHydrated = useHydrated();
  useRestoredFocus(Boolean(returnable) || isAsking);
  if (!returnable && returns.length === 0) return null;

  return (
    <Panel title={t('Returns')}>
      {returns.map((one) => (
        <ReturnCase key={one.id} one={one} items={order.items} />
      ))}
      {returnable && (
        <>
          <Text tone="muted">
            {rich(
              'You can ask for a return until {date}, under our <policy>return policy</policy>.',
              {
                date: formatDubaiDate(returnable.until),
                policy: <TextLink to="/return-policy" />,
              },
            )}
          </Text>
          <Row>
            <Button
              variant="secondary"
              aria-haspopup="dialog"
              disabled={!isHydrated}
              onClick={() => setAsking(true)}
            >
              {t('Return items')}
            </Button>
          </Row>
          {isAsking && <ReturnDialog order={order} onClose={() => setAsking(false)} />}
        </>
      )}
    </Panel>
  );
}
