import { color, fontSize, Icon, Text } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { plainList } from '../../shared/layout/plain-list';
import type { ShopPromise } from './delivery-promises';

const List = styled.ul(plainList, {
  display: 'grid',
  gap: '16px 28px',
  fontSize: fontSize.sm,
  whiteSpace: 'pre-line',
  '& li': { display: 'grid', gridTemplateColumns: 'auto 1fr', alignItems: 'start', gap: 12 },
  '& svg': { padding: 9, borderRadius: '50%', background: color.greenSoft, color: color.green },
});

export function PromiseList({
  promises,
  dated,
  className,
}: {
  promises: ShopPromise[];
  /** Whether to name the day. Not for what cannot be ordered now. */
  dated?: boolean;
  className?: string;
}): ReactNode {
  return (
    <List className={className}>
      {promises.map(({ icon, title, text, when }) => (
        <li key={title}>
          <Icon path={icon} size={40} />
          <div>
            <Text strong>{title}</Text>
            {dated && when && <Text tone="success">{when}</Text>}
            <Text tone="muted">{text}</Text>
          </div>
        </li>
      ))}
    </List>
  );
}
