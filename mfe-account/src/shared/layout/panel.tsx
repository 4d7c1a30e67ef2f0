import { Card, Heading, Stack } from '@afiya/shared-ui';
import type { ReactNode } from 'react';

export function Panel({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Card as="section">
      <Stack gap={18}>
        <Heading size="panel">{title}</Heading>
        {children}
      </Stack>
    </Card>
  );
}
