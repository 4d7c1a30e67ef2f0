import { pageOverlay } from '@afiya/contracts/shell/slots';
import { Slot } from '@afiya/platform';
import { css } from '@emotion/react';
import styled from '@emotion/styled';
import { useEffect, type ReactNode } from 'react';
import { Outlet, ScrollRestoration, useMatches } from 'react-router';
import { BrandLoader } from '../screens/brand-loader';
import { Toasts } from '../toasts/toasts';
import { ToastsWithoutScripts } from '../toasts/toasts-without-scripts';
import { PageAnnouncer } from './page-announcer';

const Root = styled.div(
  css({
    display: 'flex',
    flexDirection: 'column',
    minBlockSize: '100dvh',
    // On paper a full page's height, below a notice bar, adds a blank sheet.
    '@media print': { minBlockSize: 0 },
  }),
);

/** What stays mounted while pages and layouts come and go. */
export function Frame(): ReactNode {
  const isBare = useMatches().some(({ id }) => id === 'none');
  // Tells tests and monitors that the page is now interactive.
  useEffect(() => document.documentElement.setAttribute('data-hydrated', ''), []);

  return (
    <Root>
      <ToastsWithoutScripts />
      <Outlet />
      {!isBare && <Slot slot={pageOverlay} />}
      <Toasts />
      <BrandLoader />
      <PageAnnouncer />
      <ScrollRestoration />
    </Root>
  );
}
