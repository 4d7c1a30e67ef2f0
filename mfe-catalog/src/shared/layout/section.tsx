import { Heading, Row, Stack, TextLink } from '@afiya/shared-ui';
import type { ReactNode } from 'react';

interface Props {
  title: string;
  /** A link to the rest. */
  more?: [label: string, to: string];
  id?: string;
  children: ReactNode;
}

export function Section({ title, more, id, children }: Props): ReactNode {
  return (
    <Stack as="section" gap={24} id={id} aria-label={title}>
      <Row spread>
        <Heading>{title}</Heading>
        {more && <TextLink to={more[1]}>{more[0]}</TextLink>}
      </Row>
      {children}
    </Stack>
  );
}
