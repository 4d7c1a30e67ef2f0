import { unsubscribeMailingContact } from '@afiya/contracts/backoffice/mailing-list';
import type { PageProps } from '@afiya/platform';
import { Text } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { whereOf } from '../../features/mailing-list/consent-sources';
import { Screen } from '../../features/screen/screen';
import { shortDate, shortMoment } from '../../shared/formatting';
import { ActionButton } from '../../shared/forms/action-button';
import { MAILING_LIST } from '../../shared/layout/admin-sections';
import { MutedText, Panel } from '../../shared/layout/panel';
import { Lines, Rows, ShopperText } from '../../shared/lists/list';
import type { loader } from './loader';

const ACTIONS = {
  agreed: 'Agreed',
  withdrew: 'Withdrew',
  asked: 'Asked to come back',
  unknown: 'Changed',
};

export function Page({ data: contact }: PageProps<typeof loader>): ReactNode {
  const { id, subscribed } = contact;
  return (
    <Screen
      narrow
      title={contact.email}
      back={{ to: MAILING_LIST, label: 'Mailing list' }}
      lead={`${subscribed ? 'Subscribed' : 'Unsubscribed'} since ${shortDate(contact.changed_at)}`}
      actions={
        subscribed && (
          <ActionButton
            act={(api) => api.call(unsubscribeMailingContact, { params: { id } })}
            done="The address is unsubscribed"
            ask={{
              title: 'Unsubscribe this address?',
              text: 'Only its owner can subscribe it again. E-mail about orders still goes to it.',
              confirm: 'Unsubscribe',
              isDangerous: true,
            }}
          >
            Unsubscribe
          </ActionButton>
        )
      }
    >
      <Panel title="Record of consent" flush>
        <Rows>
          {contact.history.map(
            ({ action, source, wording, language, at, email, confirmed }, place) => (
              <li key={place}>
                <Lines>
                  <Text size="sm" strong>
                    {ACTIONS[action]} {whereOf(source)}
                  </Text>
                  {wording && (
                    <ShopperText dir={language === 'ar' ? 'rtl' : 'ltr'} lang={language}>
                      {wording}
                    </ShopperText>
                  )}
                  <MutedText>
                    {shortMoment(at)}
                    {action !== 'withdrew' &&
                      (confirmed
                        ? ' · Confirmed by the mailbox'
                        : ' · Not confirmed by the mailbox')}
                    {email !== contact.email && ` · As ${email}`}
                  </MutedText>
                </Lines>
              </li>
            ),
          )}
        </Rows>
      </Panel>
    </Screen>
  );
}
