import { Container, Stack } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { PageHead, type PageHeadProps } from './page-head';

export const Padded = styled(Container)({
  paddingBlock: 'clamp(24px,4vw,56px) clamp(48px,7vw,96px)',
});

interface Props extends PageHeadProps {
  measure?: 'medium' | 'text';
  children: ReactNode;
}

export function PageFrame({ measure = 'medium', children, ...head }: Props): ReactNode {
  return (
    <Padded measure={measure}>
      <Stack gap={28}>
        <PageHead {...head} />
        {children}
      </Stack>
    </Padded>
  );
}
