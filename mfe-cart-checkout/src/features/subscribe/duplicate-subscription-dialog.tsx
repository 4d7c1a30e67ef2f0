import type { Subscription } from '@afiya/contracts/cart-checkout/subscription';
import { Button, ButtonLink, Dialog, formatDubaiDate, Stack, t, Text } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { ItemList } from '../../entities/line-item/item-list';
import { MANAGE_PATH } from '../../entities/subscription/subscription-labels';
import { everyLabel } from '../../entities/subscription/subscription-plan';
import { NextSteps } from '../../shared/next-steps';

/** Asks for confirmation before subscribing to an item that another subscription already has. */
export function DuplicateSubscriptionDialog({
  duplicates,
  onAnswer,
}: {
  duplicates: Subscription[];
  onAnswer: (wantsAnother: boolean) => void;
}): ReactNode {
  const [first, second] = duplicates;
  if (!first) return null;
  const footer = (
    <NextSteps>
      <ButtonLink data-autofocus to={second ? MANAGE_PATH : `${MANAGE_PATH}/${first.id}`}>
        {second ? t('See my subscriptions') : t('See my subscription')}
      </ButtonLink>
      <Button variant="secondary" onClick={() => onAnswer(true)}>
        {t('Start another')}
      </Button>
    </NextSteps>
  );
  return (
    <Dialog
      title={t('You already subscribe to this')}
      onClose={() => onAnswer(false)}
      footer={footer}
    >
      <Stack gap={20}>
        <Text tone="muted">
          {t(
            'Another subscription would be ordered and paid for as well, starting today. To get more, you can change the one that you have.',
          )}
        </Text>
        {duplicates.map(({ id, items, interval_months, next_order_on }) => (
          <Stack key={id} gap={10}>
            <Text size="sm" strong>
              {everyLabel(interval_months)} ·{' '}
              {next_order_on
                ? t('Next on {date}', { date: formatDubaiDate(next_order_on) })
                : t('Paused')}
            </Text>
            <ItemList items={items} />
          </Stack>
        ))}
      </Stack>
    </Dialog>
  );
}
