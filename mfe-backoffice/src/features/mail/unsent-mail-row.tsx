import { discardMail, retryMail, type UnsentMail } from '@afiya/contracts/backoffice/mail';
import { Row, Text } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { ActionButton } from '../../shared/forms/action-button';
import { MutedText } from '../../shared/layout/panel';
import { pluralise, shortMoment } from '../../shared/formatting';
import { Lines, WrappingRow } from '../../shared/lists/list';

export function UnsentMailRow({ of, canSend }: { of: UnsentMail; canSend: boolean }): ReactNode {
  const { id, to, subject, failure, tries, retrying } = of;
  return (
    <WrappingRow>
      <Lines>
        <Text strong dir="auto">
          {subject}
        </Text>
        <MutedText>
          To {to} · {shortMoment(of.created_at)}
        </MutedText>
        {failure && <Text tone="danger">{`${failure}. Tried ${pluralise(tries, 'time')}.`}</Text>}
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
