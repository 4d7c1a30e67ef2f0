import { color, Heading, languageOfText, radius, Stack, Text } from '@afiya/shared-ui';
import { css } from '@emotion/react';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import type { Crumb } from '../page-meta/page-meta';
import { ShopPicture } from '../pictures/shop-picture';
import { Breadcrumbs } from './breadcrumbs';

const Root = styled.div(
  css({
    display: 'flex',
    alignItems: 'center',
    justifyContent: 'space-between',
    gap: 8,
    marginBlockEnd: 'clamp(20px,3vw,36px)',
    '& > div': { flex: '0 1 720px', justifyItems: 'start', overflowWrap: 'anywhere' },
    '& > span': { flex: '0 0 clamp(96px,20%,230px)', background: color.greenSoft },
    '&:has(> span)': {
      paddingInline: 'clamp(18px,4vw,56px) clamp(8px,5vw,80px)',
      borderRadius: radius.lg,
      background: color.greenSoft,
      '& > div': { paddingBlock: 20 },
      '& p': { fontSize: 'clamp(.875rem,2vw,1.0625rem)' },
    },
  }),
);

interface Props {
  trail: Crumb[];
  title: string;
  lead?: string;
  /** Makes the header a banner. */
  picture?: string;
  children?: ReactNode;
}

export function PageHeader({ trail, title, lead, picture, children }: Props): ReactNode {
  return (
    <>
      <Breadcrumbs trail={trail} />
      <Root>
        <Stack gap={10}>
          <Heading as="h1" size="page" {...languageOfText(title)}>
            {title}
          </Heading>
          {lead && (
            <Text tone="muted" {...languageOfText(lead)}>
              {lead}
            </Text>
          )}
          {children}
        </Stack>
        {picture && <ShopPicture src={picture} alt="" sizes="(min-width:1024px) 230px, 25vw" />}
      </Root>
    </>
  );
}
