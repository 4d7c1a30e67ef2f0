import {
  headerAccount,
  headerCart,
  headerNavigation,
  headerSearch,
} from '@afiya/contracts/shell/slots';
import { Slot } from '@afiya/platform';
import { color, Container, media } from '@afiya/shared-ui';
import { css } from '@emotion/react';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { AnnouncementBar } from './announcement-bar';
import { Wordmark } from './wordmark';

const Root = styled.header(
  css({
    position: 'sticky',
    zIndex: 20,
    insetBlockStart: 0,
    borderBlockEnd: `1px solid ${color.line}`,
    background: color.ground,
  }),
);

const Bar = styled(Container)(
  css({
    display: 'flex',
    alignItems: 'center',
    gap: 4,
    blockSize: 60,
    '& > a': { color: color.green },
    // A merchant's long menu wraps.
    [media.desktop]: { gap: 40, blockSize: 'auto', minBlockSize: 76 },
  }),
);

const Navigation = styled.div({
  flex: 'none',
  minInlineSize: 44,
  marginInlineStart: -10,
  [media.desktop]: { flex: 1, order: 1, margin: 0 },
});

const Actions = styled.div(
  css({
    display: 'grid',
    gridAutoFlow: 'column',
    gridAutoColumns: 44,
    order: 2,
    marginInline: 'auto -10px',
    [media.desktop]: { gap: 4 },
  }),
);

export function SiteHeader(): ReactNode {
  const space = <span />;

  return (
    <>
      <AnnouncementBar />
      <Root>
        <Bar>
          <Navigation>
            <Slot slot={headerNavigation} />
          </Navigation>
          <Wordmark />
          <Actions>
            <Slot slot={headerSearch} placeholder={space} />
            <Slot slot={headerAccount} placeholder={space} />
            <Slot slot={headerCart} placeholder={space} />
          </Actions>
        </Bar>
      </Root>
    </>
  );
}
