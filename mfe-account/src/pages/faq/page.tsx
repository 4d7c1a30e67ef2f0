import { rich, t, TextLink } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { Faq } from '../../features/faq/faq';
import { PageFrame } from '../../shared/layout/page-frame';

export function Page(): ReactNode {
  return (
    <PageFrame
      title={t('Frequently asked questions')}
      lead={rich('If yours is not here, <link>write to us</link>.', {
        link: <TextLink to="/contact" />,
      })}
      description={t('Answers on delivery, orders, returns, payment and your account.')}
      measure="text"
    >
      <Faq />
    </PageFrame>
  );
}
