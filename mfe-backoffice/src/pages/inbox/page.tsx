import { setRequestHandled } from '@afiya/contracts/backoffice/inbox';
import type { PageProps } from '@afiya/platform';
import { EmptyState, Row, TextLink } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { ActionButton } from '../../shared/forms/action-button';
import { inboxIcon } from '../../shared/icons';
import { PlainButtonLink, Quiet } from '../../shared/layout/panel';
import { Screen } from '../../shared/layout/screen';
import { shortMoment } from '../../shared/formatting';
import { Views } from '../../shared/lists/list-filters';
import { Lines, List, WrappingRow, Written } from '../../shared/lists/list';
import type { loader } from './loader';

type Props = PageProps<typeof loader>;

function Message({ of }: { of: Props['data']['data'][0] }): ReactNode {
  const { id, name, email, subject, handled, order_reference: order } = of;
  const reply = `mailto:${encodeURIComponent(email)}?subject=${encodeURIComponent(`Re: ${subject}`)}`;
  return (
    <WrappingRow>
      <Lines>
        <b>
          <bdi>{name}</bdi> · {subject}
        </b>
        <Quiet>
          {[shortMoment(of.created_at), email, of.phone_number].filter(Boolean).join(' · ')}
        </Quiet>
        <Written dir="auto">{of.message}</Written>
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

export function Page({ data: { data, meta } }: Props): ReactNode {
  return (
    <Screen title="Inbox" lead="What shoppers have written on the contact page" narrow>
      <Views of={{ '': 'Open', handled: 'Done' }} />
      <List
        meta={meta}
        noun="message"
        empty={
          <EmptyState title="All answered" icon={inboxIcon}>
            No message is waiting for you.
          </EmptyState>
        }
      >
        {data.map((message) => (
          <Message key={message.id} of={message} />
        ))}
      </List>
    </Screen>
  );
}
