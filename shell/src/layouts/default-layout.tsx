import type { ReactNode } from 'react';
import { Main } from './main';
import type { ServedLinks } from './served-links';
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
