import type { PageProps } from '@afiya/platform';
import { EmptyState } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { MessageRow } from '../../features/inbox/message-row';
import { inboxIcon } from '../../shared/icons';
import { Screen } from '../../features/screen/screen';
import { Views } from '../../shared/lists/list-filters';
import { List } from '../../shared/lists/list';
import type { loader } from './loader';

export function Page({ data: { data, meta } }: PageProps<typeof loader>): ReactNode {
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
          <MessageRow key={message.id} of={message} />
        ))}
      </List>
    </Screen>
  );
}
