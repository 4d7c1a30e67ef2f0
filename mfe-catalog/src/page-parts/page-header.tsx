import { Heading, Stack, Text } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import type { Crumb } from '../page-meta/page-meta';
import { Breadcrumbs } from './breadcrumbs';

const Words = styled(Stack)({
  justifyItems: 'start',
  maxInlineSize: 720,
  marginBlockEnd: 'clamp(20px,3vw,36px)',
  overflowWrap: 'anywhere',
});

interface Props {
  trail: Crumb[];
  title: string;
  lead?: string;
  children?: ReactNode;
}

export function PageHeader({ trail, title, lead, children }: Props): ReactNode {
  return (
    <>
      <Breadcrumbs trail={trail} />
      <Words gap={12}>
        <Heading as="h1" size="page" dir="auto">
          {title}
        </Heading>
        {lead && (
          <Text tone="muted" dir="auto">
            {lead}
          </Text>
        )}
        {children}
      </Words>
    </>
  );
}
