import type { MailingContact } from '@afiya/contracts/backoffice/mailing-list';
import { Badge } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { shortDate } from '../../shared/formatting';
import { MAILING_LIST } from '../../shared/layout/admin-sections';
import { MutedText } from '../../shared/layout/panel';
import { Lines, RowLink, SplitRow } from '../../shared/lists/list';
import { whereOf } from './consent-sources';

export function ContactRow({ contact }: { contact: MailingContact }): ReactNode {
  const { id, email, subscribed, source, changed_at, language } = contact;
  return (
    <SplitRow>
      <Lines>
        <RowLink to={`${MAILING_LIST}/${id}`}>{email}</RowLink>
        <MutedText>
          {subscribed ? 'Agreed' : 'Withdrew'} {whereOf(source)} · {shortDate(changed_at)}
          {language === 'ar' && ' · Arabic'}
        </MutedText>
      </Lines>
      <Badge tone={subscribed ? 'success' : 'neutral'}>
        {subscribed ? 'Subscribed' : 'Unsubscribed'}
      </Badge>
    </SplitRow>
  );
}
