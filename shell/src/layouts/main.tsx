import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Outlet } from 'react-router';

export const MAIN_ID = 'content';

// Tall enough that the footer starts below the first screen, however short the page.
const Root = styled.main({ flex: 1, minBlockSize: '72dvh' });

export function Main(): ReactNode {
  return (
    <Root id={MAIN_ID} tabIndex={-1}>
      <Outlet />
    </Root>
  );
}
