import { TextLink } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { Faq } from '../../features/faq/faq';
import { PageFrame } from '../../shared/layout/page-frame';

export function Page(): ReactNode {
  return (
    <PageFrame
      title="Frequently asked questions"
      lead={
        <>
          If yours is not here, <TextLink to="/contact">write to us</TextLink>.
        </>
      }
      description="Answers on delivery, orders, returns, payment and your account."
      measure="text"
    >
      <Faq />
    </PageFrame>
  );
}
