import { useSettings } from '@afiya/platform';
import { fontSize } from '@afiya/shared-ui';
import { css } from '@emotion/react';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { useTranslate } from '../language/use-translate';
import { LinkList } from './link-list';
import { type ServedLinks } from './served-links';

const Root = styled.div(
  css({
    display: 'flex',
    flexWrap: 'wrap',
    justifyContent: 'space-between',
    alignItems: 'center',
    gap: '4px 24px',
    paddingBlock: 20,
    fontSize: fontSize.xs,
    ul: { display: 'flex', gap: 24 },
  }),
);

export function SmallPrint({ served }: { readonly served: ServedLinks }): ReactNode {
  const t = useTranslate();
  return (
    <Root>
      <p>
        © <bdi>{useSettings().shop_name}</bdi>.{' '}
        {t('Prices are in AED and include 5% VAT where it applies.')}
      </p>
      <LinkList
        links={served([
          { label: t('Privacy policy'), to: '/privacy-policy' },
          { label: t('Terms and conditions'), to: '/terms-and-conditions' },
        ])}
      />
    </Root>
  );
}
