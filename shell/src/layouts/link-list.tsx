import type { ReactNode } from 'react';
import { quickStyled as styled } from '../composition/quick-styled';
import { QuickLink } from '../composition/quick-link';
import type { FooterLink } from './footer-links';

const Root = styled.ul({
  padding: 0,
  listStyle: 'none',
  a: { display: 'inline-block', paddingBlock: 7, textDecoration: 'none' },
  'a:hover': { textDecoration: 'underline' },
});

interface Props {
  readonly links: readonly FooterLink[];
  /** Further items. */
  readonly children?: ReactNode;
}

export function LinkList({ links, children }: Props): ReactNode {
  return (
    <Root>
      {links.map(([path, label]) => (
        <li key={path}>
          <QuickLink to={path}>{label}</QuickLink>
        </li>
      ))}
      {children}
    </Root>
  );
}
