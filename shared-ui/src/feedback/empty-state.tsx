import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Icon } from '../icons/icon';
import { boxIcon } from '../icons/paths';
import { color } from '../tokens/tokens';

const Root = styled.div({
  display: 'grid',
  justifyItems: 'center',
  gap: 12,
  maxInlineSize: 480,
  margin: 'auto',
  padding: '48px 16px',
  textAlign: 'center',
  '& > svg': { padding: 20, borderRadius: '50%', background: color.greenSoft, color: color.green },
  '& > :is(h1,h2,h3)': { marginBlockStart: 8, fontSize: '1.6rem' },
  '& > p': { marginBlockEnd: 8, color: color.muted, overflowWrap: 'anywhere' },
});

export interface EmptyStateProps {
  title: string;
  icon?: string;
  headingLevel?: 'h1' | 'h2' | 'h3';
  /** A sentence that says what to do next. */
  children?: ReactNode;
  action?: ReactNode;
}

export function EmptyState(props: EmptyStateProps): ReactNode {
  const { title, icon = boxIcon, headingLevel: Title = 'h2', children, action } = props;
  return (
    <Root>
      <Icon path={icon} size={72} />
      <Title>{title}</Title>
      {children && <p>{children}</p>}
      {action}
    </Root>
  );
}
