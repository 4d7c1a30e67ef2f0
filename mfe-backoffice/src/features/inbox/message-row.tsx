import type { listContactRequests } from '@afiya/contracts/account/contact';
import { setRequestHandled } from '@afiya/contracts/backoffice/inbox';
import type { EndpointAnswer } from '@afiya/contracts/common/endpoint';
import { Row, TextLink } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { ActionButton } from '../../shared/forms/action-button';
import { PlainButtonLink, MutedText } from '../../shared/layout/panel';
import { shortMoment } from '../../shared/formatting';
import { Lines, WrappingRow, ShopperText } from '../../shared/lists/list';

type Message = EndpointAnswer<typeof listContactRequests>['data'][number];

export function MessageRow({ of }: { of: Message }): ReactNode {
  const { id, name, email, subject, handled, order_reference: order } = of;
  const reply = `mailto:${encodeURIComponent(email)}?subject=${encodeURIComponent(`Re: ${subject}`)}`;
  return (
    <WrappingRow>
      <Lines>
        <b>
          <bdi>{name}</bdi> · {subject}
        </b>
        <MutedText>
          {[shortMoment(of.created_at), email, of.phone_number].filter(Boolean).join(' · ')}
        </MutedText>
        <ShopperText dir="auto">{of.message}</ShopperText>
        {order && (
          <TextLink to={`/admin/orders?q=${encodeURIComponent(order)}`}>
            Order <bdi>{order}</bdi>
          </TextLink>
        )}
      </Lines>
      <Row gap={4}>
        <PlainButtonLink href={reply} variant="secondary" size="sm" aria-label={`Reply to ${name}`}>
          Reply
        </PlainButtonLink>
        <ActionButton
          variant="quiet"
          act={(api) =>
            api.call(setRequestHandled, { params: { id }, body: { handled: !handled } })
          }
          done={handled ? 'The message is open again' : 'The message is marked as done'}
        >
          {handled ? 'Reopen' : 'Mark done'}
        </ActionButton>
      </Row>
    </WrappingRow>
  );
}
