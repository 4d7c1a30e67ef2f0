import { chevronDownIcon, color, Icon } from '@afiya/shared-ui';
import { css } from '@emotion/react';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';

const Root = styled.details(
  css({
    borderBlockStart: `1px solid ${color.line}`,
    '& > summary': {
      display: 'flex',
      alignItems: 'center',
      justifyContent: 'space-between',
      paddingBlock: 14,
      fontWeight: 500,
      '&::-webkit-details-marker': { display: 'none' },
      '& h2': { font: 'inherit', letterSpacing: 0 },
    },
    '&[open]': { paddingBlockEnd: 18, '& > summary svg': { rotate: '180deg' } },
  }),
);

/** Folds away without scripts. */
export function Disclosure({
  title,
  open,
  children,
}: {
  title: ReactNode;
  open?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <Root open={open}>
      <summary>
        {title}
        <Icon path={chevronDownIcon} size={18} />
      </summary>
      {children}
    </Root>
  );
}
