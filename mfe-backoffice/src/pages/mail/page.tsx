import { discardMail, retryMail, type UnsentMail } from '@afiya/contracts/backoffice/mail';
import type { PageProps } from '@afiya/platform';
import { EmptyState, mailIcon, Notice, Row, Text } from '@afiya/shared-ui';
import { useEffect, type ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import { ActionButton } from '../../shared/forms/action-button';
import { Quiet } from '../../shared/layout/panel';
import { Screen } from '../../shared/layout/screen';
import { counted, shortMoment } from '../../shared/formatting';
import { Lines, List, WrappingRow } from '../../shared/lists/list';
import type { loader } from './loader';

const LOOK_AGAIN_MS = 2000;

function Unsent({ of, canSend }: { of: UnsentMail; canSend: boolean }): ReactNode {
  const { id, to, subject, failure, tries, retrying } = of;
  return (
    <WrappingRow>
      <Lines>
        <Text strong dir="auto">
          {subject}
        </Text>
        <Quiet>
          To {to} · {shortMoment(of.created_at)}
        </Quiet>
        {failure && <Text tone="danger">{`${failure}. Tried ${counted(tries, 'time')}.`}</Text>}
      </Lines>
      <Row gap={4}>
        {canSend && (
          <ActionButton
            act={(api) => api.call(retryMail, { params: { id } })}
            done="Trying again. It leaves this list once it is sent"
            disabled={retrying}
          >
            {retrying ? 'Trying…' : 'Try again'}
          </ActionButton>
        )}
        <ActionButton
          variant="quiet"
          act={(api) => api.call(discardMail, { params: { id } })}
          done="The e-mail is discarded"
          ask={{
            title: 'Discard this e-mail?',
            text: `${to} will never get it.`,
            confirm: 'Discard it',
            isDangerous: true,
          }}
        >
          Discard
        </ActionButton>
      </Row>
    </WrappingRow>
  );
}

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
          <Unsent key={mail.id} of={mail} canSend={has_mail_server} />
        ))}
      </List>
    </Screen>
  );
}
