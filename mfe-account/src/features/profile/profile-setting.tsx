import { color, Text } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';

const Root = styled.div({
  display: 'grid',
  gridTemplateColumns: 'minmax(0,1fr) auto',
  alignItems: 'center',
  gap: 16,
  paddingBlockStart: 18,
  borderBlockStart: `1px solid ${color.line}`,
  '& p': { overflowWrap: 'anywhere' },
});

/** A named value, with the control that changes it. */
export function ProfileSetting({
  name,
  value,
  children,
}: {
  name: string;
  value: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <Root>
      <div>
        <Text strong>{name}</Text>
        <Text size="sm" tone="muted">
          {value}
        </Text>
      </div>
      {children}
    </Root>
  );
}
