import type { NavigationLink } from '@afiya/contracts/shell/navigation';
import { css } from '@emotion/react';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Link } from 'react-router';

const Root = styled.ul(
  css({
    padding: 0,
    listStyle: 'none',
    a: { display: 'inline-block', paddingBlock: 7, textDecoration: 'none' },
    ul: { padding: 0, listStyle: 'none' },
    'a:hover': { textDecoration: 'underline' },
  }),
);

interface Props {
  readonly links: readonly NavigationLink[];
  /** Further items. */
  readonly children?: ReactNode;
}

export function LinkList({ links, children }: Props): ReactNode {
  return (
    <Root>
      {links.map(({ label, to }, at) => (
        <li key={at}>
          <Link to={to}>
            <bdi>{label}</bdi>
          </Link>
        </li>
      ))}
      {children}
    </Root>
  );
}
