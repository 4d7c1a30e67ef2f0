import { navigationSlice } from '@afiya/contracts/shell/navigation';
import { footerLinks, footerSignUp } from '@afiya/contracts/shell/slots';
import { Slot, useSettings, useSlice } from '@afiya/platform';
import { usePlatform } from '@afiya/platform/host';
import { color, Container, Eyebrow, fontSize, languageOfText, media } from '@afiya/shared-ui';
import { css } from '@emotion/react';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { LinkList } from './link-list';
import type { ServedLinks } from './served-links';
import { SmallPrint } from './small-print';
import { Wordmark } from './wordmark';

const Root = styled.footer(
  css({
    '--focus-ring': color.accentLight,
    marginBlockStart: 64,
    background: color.greenDeep,
    color: color.greenSoft,
    fontSize: fontSize.sm,
    h2: { marginBlockEnd: 10, color: color.accentLight },
  }),
);

const Columns = styled.div(
  css({
    display: 'grid',
    gridTemplateColumns: '1fr 1fr',
    gap: '36px 24px',
    paddingBlock: 56,
    borderBlockEnd: '1px solid #ffffff24',
    [media.desktop]: {
      gridTemplateColumns: '1.7fr',
      gridAutoFlow: 'column',
      gridAutoColumns: '1fr',
      paddingBlock: 72,
    },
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
  ul: { display: 'flex', flexWrap: 'wrap', columnGap: 18, marginBlockStart: 10 },
  [media.desktop]: { gridColumn: 'auto' },
});

export function SiteFooter({ served }: { readonly served: ServedLinks }): ReactNode {
  const {
    store_address: address,
    shop_phone: phone,
    shop_email: email,
    shop_tagline: tagline,
    store_hours: hours,
  } = useSettings();
  const { footer, social } = useSlice(navigationSlice);
  // Other teams' links need a column, even when the merchant has none.
  const columns = footer.length > 0 ? footer : [{ label: '', to: '', children: [] }];
  const { t, locale } = usePlatform().language;
  return (
    <Root>
      <Container>
        <Columns>
          <Introduction>
            <Wordmark />
            {tagline && <p {...languageOfText(tagline, locale)}>{tagline}</p>}
            {social.length > 0 && <LinkList links={social} />}
            <Slot slot={footerSignUp} />
          </Introduction>
          {columns.map(({ label, to, children }, at) => (
            <nav key={at} aria-label={t('{title} links', { title: label || t('Help') })}>
              {label && <Eyebrow as="h2">{to ? <Link to={to}>{label}</Link> : label}</Eyebrow>}
              <LinkList links={served(children)}>
                {at === columns.length - 1 && <Slot slot={footerLinks} isInList />}
              </LinkList>
            </nav>
          ))}
          <div hidden={!address && !phone && !email}>
            <Eyebrow as="h2">{address ? t('Visit us') : t('Contact us')}</Eyebrow>
            <address>
              {address && (
                <p>
                  <bdi {...languageOfText(address, locale)}>{address}</bdi>
                </p>
              )}
              {address && hours && <p>{hours}</p>}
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
