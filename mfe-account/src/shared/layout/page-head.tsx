import { PageTitle, useSettings } from '@afiya/platform';
import { Heading, localPath, Row, Stack, Text } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router';

export interface PageHeadProps {
  title: string;
  /** For the browser's tab and search engines, where it differs. */
  tabTitle?: string;
  lead?: ReactNode;
  action?: ReactNode;
  /** A page without a description is hidden from search engines. */
  description?: string;
}

export function PageHead({
  title,
  tabTitle = title,
  lead,
  action,
  description,
}: PageHeadProps): ReactNode {
  const url = useSettings().public_url + localPath(useLocation().pathname);
  return (
    <Row spread gap={16}>
      <PageTitle>{tabTitle}</PageTitle>
      {description ? (
        <>
          <meta name="description" content={description} />
          <link rel="canonical" href={url} />
        </>
      ) : (
        <meta name="robots" content="noindex" />
      )}
      <Stack gap={8}>
        <Heading as="h1" size="page">
          {title}
        </Heading>
        {lead && <Text tone="muted">{lead}</Text>}
      </Stack>
      {action}
    </Row>
  );
}
