import { pictureAt } from '@afiya/contracts/catalog/pictures';
import { useSettings } from '@afiya/platform';
import {
  Bdi,
  boxIcon,
  BrandMark,
  color,
  font,
  heartIcon,
  Icon,
  Logo,
  logoPlate,
  media,
  radius,
  repeatIcon,
  rich,
  Stack,
  t,
  userIcon,
} from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Padded } from '../../shared/layout/page-frame';
import { PageHead, type PageHeadProps } from '../../shared/layout/page-head';

const BENEFITS = [
  [boxIcon, t('Follow every order to your door')],
  [repeatIcon, t('Reorder your staples in one tap')],
  [heartIcon, t('Keep your wishlist on every device')],
] as const;

const Split = styled.div({
  maxInlineSize: 460,
  marginInline: 'auto',
  [media.desktop]: {
    display: 'grid',
    gridTemplateColumns: '5fr 6fr',
    maxInlineSize: 'none',
    minBlockSize: 600,
    overflow: 'hidden',
    border: `1px solid ${color.line}`,
    borderRadius: radius.lg,
    background: color.surface,
    '& > :last-child': { alignSelf: 'center', padding: '56px 64px' },
  },
});

const Welcome = styled.div({
  position: 'relative',
  display: 'none',
  alignContent: 'start',
  gap: 16,
  padding: '56px 48px',
  overflow: 'hidden',
  background: color.green,
  color: color.ground,
  [media.desktop]: { display: 'grid' },
  '& > img': logoPlate,
  '& strong': { marginBlockEnd: 16, font: `400 2.3rem/1.15 ${font.heading}` },
  '& p': { display: 'flex', alignItems: 'center', gap: 12 },
  '& p svg': { color: color.accentLight },
  '& > svg': {
    position: 'absolute',
    insetBlockEnd: -50,
    insetInlineEnd: -40,
    inlineSize: 320,
    blockSize: 320,
    opacity: 0.12,
  },
});

export function SignInFrame({
  children,
  ...head
}: PageHeadProps & { children: ReactNode }): ReactNode {
  const { shop_name, logo_url, has_demo_mark } = useSettings();
  return (
    <Padded measure="medium">
      <Split>
        <Welcome>
          {logo_url && <Logo src={pictureAt(logo_url, 480)} name={shop_name} />}
          <strong>
            {rich('Your {shop} routine, all in one place', {
              shop: <Bdi>{shop_name}</Bdi>,
            })}
          </strong>
          {BENEFITS.map(([icon, text]) => (
            <p key={text}>
              <Icon path={icon} />
              {text}
            </p>
          ))}
          {has_demo_mark ? <BrandMark /> : <Icon path={userIcon} strokeWidth={1} />}
        </Welcome>
        <Stack gap={24}>
          <PageHead {...head} />
          {children}
        </Stack>
      </Split>
    </Padded>
  );
}
