import {
  color,
  Container,
  fontSize,
  Icon,
  lockIcon,
  media,
  visuallyHidden,
} from '@afiya/shared-ui';
import { css } from '@emotion/react';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { LanguageLinks } from '../language/language-links';
import { useTranslate } from '../language/use-translate';
import { Main } from './main';
import type { ServedLinks } from './served-links';
import { SmallPrint } from './small-print';
import { Wordmark } from './wordmark';

const Header = styled.header(
  css({
    borderBlockEnd: `1px solid ${color.line}`,
    color: color.green,
    '& > div': {
      display: 'flex',
      justifyContent: 'space-between',
      alignItems: 'center',
      gap: 16,
      blockSize: 60,
      [media.desktop]: { blockSize: 76 },
    },
    p: {
      display: 'flex',
      flex: 'none',
      alignItems: 'center',
      gap: 6,
      marginInlineStart: 'auto',
      fontSize: fontSize.sm,
    },
    '@media (max-width:479px)': { 'p:has(+ a) span': visuallyHidden },
  }),
);

const Footer = styled.footer({
  marginBlockStart: 48,
  borderBlockStart: `1px solid ${color.line}`,
  color: color.muted,
});

/** Nothing here leads away from paying but the way home and the small print. */
export function CheckoutLayout({ served }: { readonly served: ServedLinks }): ReactNode {
  const t = useTranslate();
  return (
    <>
      <Header>
        <Container measure="medium">
          <Wordmark />
          <p>
            <Icon path={lockIcon} size={18} />
            <span>{t('Secure checkout')}</span>
          </p>
          <LanguageLinks />
        </Container>
      </Header>
      <Main />
      <Footer>
        <Container measure="medium">
          <SmallPrint served={served} />
        </Container>
      </Footer>
    </>
  );
}
