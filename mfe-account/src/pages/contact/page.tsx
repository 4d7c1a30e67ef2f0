import { useCustomer } from '@afiya/platform';
import { media, TextLink } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { ContactForm } from '../../features/contact/contact-form';
import { ContactDetails } from '../../features/contact/contact-details';
import { PageFrame } from '../../shared/layout/page-frame';
import { Panel } from '../../shared/layout/panel';

const Columns = styled.div({
  display: 'grid',
  gridTemplateColumns: 'minmax(0,1fr)',
  gap: 24,
  [media.desktop]: { gridTemplateColumns: 'minmax(0,2fr) minmax(0,3fr)', gap: 32 },
});

export function Page(): ReactNode {
  const customer = useCustomer();
  const reference = useSearchParams()[0].get('order') ?? '';
  const lead = (
    <>
      For a quick answer, see the <TextLink to="/faq">FAQ</TextLink> or{' '}
      <TextLink to="/track-order">track an order</TextLink>.
    </>
  );
  return (
    <PageFrame
      title="Contact us"
      lead={lead}
      description="Call, email or message us, or visit our store in Dubai, open every day from 10AM to 10PM."
    >
      <Columns>
        <ContactDetails />
        <div id="message">
          <Panel title="Send a message">
            <ContactForm key={customer?.id} reference={reference} />
          </Panel>
        </div>
      </Columns>
    </PageFrame>
  );
}
