import { useSettings } from '@afiya/platform';
import { BrandMark, font } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { quickStyled as styled } from '../composition/quick-styled';

const Root = styled(Link)({
  display: 'inline-flex',
  alignItems: 'center',
  gap: 9,
  minInlineSize: 0,
  minBlockSize: 44,
  font: `480 1.6rem/1.3 ${font.heading}`,
  letterSpacing: '-.02em',
  textDecoration: 'none',
  svg: { flex: 'none' },
  span: { overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' },
});

export function Wordmark(): ReactNode {
  return (
    <Root to="/">
      <BrandMark size={28} />
      <span dir="auto">{useSettings().shop_name}</span>
    </Root>
  );
}
