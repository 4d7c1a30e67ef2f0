import { useCustomer, type PageProps } from '@afiya/platform';
import { media, rich, t, TextLink } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { ContactDetails } from '../../features/contact/contact-details';
import { ContactForm } from '../../features/contact/contact-form';
import { Topics } from '../../features/faq/topics';
import { PageFrame } from '../../shared/layout/page-frame';
import { Panel } from '../../shared/layout/panel';
import type { loader } from './loader';

const Columns = styled.div({
  display: 'grid',
  gridTemplateColumns: 'minmax(0,1fr)',
  gap: 24,
  [media.desktop]: { gridTemplateColumns: 'minmax(0,2fr) minmax(0,3fr)', gap: 32 },
});

export function Page({ data: page }: PageProps<typeof loader>): ReactNode {
  const customer = useCustomer();
  const reference = useSearchParams()[0].get('order') ?? '';
  const lead = rich(
    'For a quick answer, see the <faq>FAQ</faq> or <track>track an order</track>.',
    { faq: <TextLink to="/faq" />, track: <TextLink to="/track-order" /> },
  );
  return (
    <PageFrame
      title={page?.title ?? t('Contact us')}
      tabTitle={page?.seo_title}
      lead={page?.lead || lead}
      description={page?.is_draft ? undefined : page?.description}
    >
      <Topics parts={page?.parts ?? []} />
      <Columns>
        <ContactDetails />
        <div id="message">
          <Panel title={t('Send a message')}>
            <ContactForm key={customer?.id} reference={reference} />
          </Panel>
        </div>
      </Columns>
    </PageFrame>
  );
}
