import type { ReactNode } from 'react';
import type { ServedLinks } from './footer-links';
import { Main } from './main';
import { SiteFooter } from './site-footer';
import { SiteHeader } from './site-header';

export function DefaultLayout({ served }: { readonly served: ServedLinks }): ReactNode {
  return (
    <>
      <SiteHeader />
      <Main />
      <SiteFooter served={served} />
    </>
  );
}
