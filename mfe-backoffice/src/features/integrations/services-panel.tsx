import type { Service } from '@afiya/contracts/integrations/services';
import { Text } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { MutedText, Panel } from '../../shared/layout/panel';
import { Lines, Rows } from '../../shared/lists/list';
import { Code } from '../../shared/code-text';

export function ServicesPanel({ services }: { services: Service[] }): ReactNode {
  return (
    <Panel title="Services" flush>
      <Rows>
        {services.map(({ name, url }) => (
          <li key={name}>
            <Lines>
              <b>{name}</b>
              <MutedText>
                <Code>/api/ext/{name}</Code> goes to <Code>{url}</Code>
              </MutedText>
            </Lines>
          </li>
        ))}
        {services.length === 0 && (
          <Text as="li" tone="muted">
            No team has a server of its own yet. Whoever runs the shop adds one with{' '}
            <Code>afiya service add</Code>.
          </Text>
        )}
      </Rows>
    </Panel>
  );
}
