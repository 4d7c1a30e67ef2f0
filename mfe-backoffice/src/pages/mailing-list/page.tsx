import { MAILING_LIST_EXPORT } from '@afiya/contracts/backoffice/mailing-list';
import type { PageProps } from '@afiya/platform';
import { EmptyState, Icon, mailIcon, Stack, Text } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { AutomaticEmails } from '../../features/mailing-list/automatic-emails';
import { ContactRow } from '../../features/mailing-list/contact-row';
import { Screen } from '../../features/screen/screen';
import { downloadIcon } from '../../shared/icons';
import { Columns, Panel, PlainButtonLink } from '../../shared/layout/panel';
import { List } from '../../shared/lists/list';
import { Search, Views } from '../../shared/lists/list-filters';
import type { loader } from './loader';

export function Page({
  data: { data, meta, view = 'subscribed', settings },
}: PageProps<typeof loader>): ReactNode {
  return (
    <Screen
      title="Mailing list"
      lead="Who has agreed to marketing e-mail, and who has withdrawn"
      actions={
        <PlainButtonLink
          href={`${MAILING_LIST_EXPORT}?view=${view}`}
          download
          variant="secondary"
          size="sm"
        >
          <Icon path={downloadIcon} size={16} />
          {view === 'subscribed' ? 'Export subscribers' : 'Export the unsubscribed'}
        </PlainButtonLink>
      }
    >
      <Columns>
        <Stack>
          <Search label="E-mail address" />
          <Views of={{ '': 'All', subscribed: 'Subscribed', unsubscribed: 'Unsubscribed' }} />
          <List
            meta={meta}
            noun="contact"
            empty={
              <EmptyState title="Nobody has signed up yet" icon={mailIcon}>
                Shoppers are asked at checkout, when they register, and in the footer.
              </EmptyState>
            }
          >
            {data.map((contact) => (
              <ContactRow key={contact.id} contact={contact} />
            ))}
          </List>
        </Stack>
        <Stack>
          <AutomaticEmails settings={settings} />
          <Panel title="What shoppers agree to">
            <Text size="sm">“{settings.consent_wording}”</Text>
          </Panel>
        </Stack>
      </Columns>
    </Screen>
  );
}
