import { pictureAt } from '@afiya/contracts/catalog/pictures';
import { useSettings } from '@afiya/platform';
import { BrandMark, font, Logo, logoPlate } from '@afiya/shared-ui';
import { css } from '@emotion/react';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Link } from 'react-router';

/** The longest name that fits a phone's header at full size. */
const SHORT = 8;

const Root = styled(Link)(
  css({
    display: 'inline-flex',
    alignItems: 'center',
    gap: 9,
    minInlineSize: 0,
    minBlockSize: 44,
    font: `480 1.6rem/1.3 ${font.heading}`,
    letterSpacing: '-.02em',
    textDecoration: 'none',
    svg: { flex: 'none' },
    'footer & img': logoPlate,
    span: {
      display: '-webkit-box',
      WebkitBoxOrient: 'vertical',
      WebkitLineClamp: 2,
      overflow: 'hidden',
      overflowWrap: 'anywhere',
    },
    // The header's buttons take 233 px. The name shrinks to fit the rest, and then takes a second line.
    '&[data-long]': { fontSize: 'clamp(1rem,(100vw - 233px)/7.8,1.6rem)', lineHeight: 1.15 },
    '@media (max-width:359px)': { '&[data-long] svg': { display: 'none' } },
  }),
);

export function Wordmark(): ReactNode {
  const { shop_name: name, logo_url, has_demo_mark } = useSettings();
  return (
    <Root to="/" data-long={name.length > SHORT || undefined}>
      {has_demo_mark && <BrandMark size={28} />}
      {logo_url ? (
        <Logo src={pictureAt(logo_url, 480)} name={name} />
      ) : (
        <span dir="auto">{name}</span>
      )}
    </Root>
  );
}
