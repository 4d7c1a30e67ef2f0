import { footerLinks } from '@afiya/contracts/shell/slots';
import { Slot, useSettings } from '@afiya/platform';
import { usePlatform } from '@afiya/platform/host';
import { color, Container, Eyebrow, fontSize, languageOfText, media } from '@afiya/shared-ui';
import { css } from '@emotion/react';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { FOOTER_COLUMNS, type ServedLinks } from './footer-links';
import { LinkList } from './link-list';
import { SmallPrint } from './small-print';
import { Wordmark } from './wordmark';

const Root = styled.footer(
  css({
    '--focus-ring': color.saffron,
    marginBlockStart: 64,
    background: color.greenDeep,
    color: color.greenSoft,
    fontSize: fontSize.sm,
    h2: { marginBlockEnd: 10, color: color.saffron },
  }),
);

const Columns = styled.div(
  css({
    display: 'grid',
    gridTemplateColumns: '1fr 1fr',
    gap: '36px 24px',
    paddingBlock: 56,
    borderBlockEnd: '1px solid #ffffff24',
    [media.desktop]: { gridTemplateColumns: '2fr 1fr 1fr 1fr 1.5fr', paddingBlock: 72 },
    address: {
      display: 'grid',
      justifyItems: 'start',
      gap: 10,
      paddingBlockStart: 7,
      fontStyle: 'normal',
    },
    'address a': { paddingBlock: 2, overflowWrap: 'anywhere' },
  }),
);

const Introduction = styled.div({
  gridColumn: '1/-1',
  p: { maxInlineSize: 300, marginBlockStart: 10 },
  [media.desktop]: { gridColumn: 'auto' },
});

export function SiteFooter({ served }: { readonly served: ServedLinks }): ReactNode {
  const { store_address: address, shop_phone: phone, shop_email: email } = useSettings();
  const { t, locale } = usePlatform().language;
  return (
    <Root>
      <Container>
        <Columns>
          <Introduction>
            <Wordmark />
            <p>
              {t('Supplements, vitamins, beauty and organic goods, delivered across the Emirates.')}
            </p>
          </Introduction>
          {Object.entries(FOOTER_COLUMNS).map(([title, links], at, all) => (
            <nav key={title} aria-label={t('{title} links', { title: t(title) })}>
              <Eyebrow as="h2">{t(title)}</Eyebrow>
              <LinkList links={served(links)}>
                {at === all.length - 1 && <Slot slot={footerLinks} isInList />}
              </LinkList>
            </nav>
          ))}
          <div>
            <Eyebrow as="h2">{t('Visit us')}</Eyebrow>
            <address>
              {address && (
                <p>
                  <bdi {...languageOfText(address, locale)}>{address}</bdi>
                </p>
              )}
              <p>{t('Open 7 days a week, 10AM to 10PM')}</p>
              {phone && (
                <a href={`tel:${phone.replace(/[^+\d]/g, '')}`} dir="ltr">
                  {phone}
                </a>
              )}
              {email && (
                <a href={`mailto:${email}`} dir="ltr">
                  {email}
                </a>
              )}
            </address>
          </div>
        </Columns>
        <SmallPrint served={served} />
      </Container>
    </Root>
  );
}
