import type { PageProps } from '@afiya/platform';
import { EmptyState, mailIcon, Notice } from '@afiya/shared-ui';
import { useEffect, type ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import { UnsentMailRow } from '../../features/mail/unsent-mail-row';
import { Screen } from '../../features/screen/screen';
import { List } from '../../shared/lists/list';
import type { loader } from './loader';

const LOOK_AGAIN_MS = 2000;

export function Page({
  data: { data, meta, has_mail_server },
}: PageProps<typeof loader>): ReactNode {
  const { revalidate } = useRevalidator();
  useEffect(() => {
    if (!data.some(({ retrying }) => retrying)) return;
    const timer = setTimeout(revalidate, LOOK_AGAIN_MS);
    return () => clearTimeout(timer);
  }, [data, revalidate]);

  return (
    <Screen
      title="Unsent e-mail"
      lead="A failed message is tried again by itself for about three days, unless it was refused for good"
      narrow
    >
      {!has_mail_server && (
        <Notice tone="warning">
          The shop has no mail server, so messages wait here for up to 30 days. They go out once
          SMTP_URL is set where the shop runs.
        </Notice>
      )}
      <List
        meta={meta}
        noun="message"
        empty={
          <EmptyState title="Nothing is stuck" icon={mailIcon}>
            A message that cannot be sent will show here, with the reason.
          </EmptyState>
        }
      >
        {data.map((mail) => (
          <UnsentMailRow key={mail.id} of={mail} canSend={has_mail_server} />
        ))}
      </List>
    </Screen>
  );
}
