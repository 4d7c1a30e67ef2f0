import { css } from '@emotion/react';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useTranslate } from '../language/use-translate';
import type { FooterLink } from './footer-links';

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
  readonly links: readonly FooterLink[];
  /** Further items. */
  readonly children?: ReactNode;
}

export function LinkList({ links, children }: Props): ReactNode {
  const t = useTranslate();
  return (
    <Root>
      {links.map(([path, label]) => (
        <li key={path}>
          <Link to={path}>{t(label)}</Link>
        </li>
      ))}
      {children}
    </Root>
  );
}
