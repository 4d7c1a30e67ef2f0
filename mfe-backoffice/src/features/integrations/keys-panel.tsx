import { revokeApiKey, type ApiKey } from '@afiya/contracts/integrations/api-keys';
import { Button, Row, Text } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { shortDate, shortMoment } from '../../shared/formatting';
import { ActionButton } from '../../shared/forms/action-button';
import { useDialog } from '../../shared/forms/form-drafts';
import { MutedText, Panel } from '../../shared/layout/panel';
import { Lines, Rows, SplitRow } from '../../shared/lists/list';
import { Code } from '../../shared/code-text';
import { KeyDialog } from './key-dialog';

function KeyRow({ of: { name, ...key } }: { of: ApiKey }): ReactNode {
  return (
    <SplitRow>
      <Lines>
        <Row gap={8}>
          <b>{name}</b>
          <MutedText>ends in {key.ending}</MutedText>
        </Row>
        <Code>{key.scopes.join(', ')}</Code>
        <MutedText>
          Made by {key.created_by} on {shortDate(key.created_at)} ·{' '}
          {key.last_used_at ? `last used ${shortMoment(key.last_used_at)}` : 'never used'}
        </MutedText>
      </Lines>
      <ActionButton
        variant="quiet"
        aria-label={`Revoke ${name}`}
        act={(api) => api.call(revokeApiKey, { params: { name } })}
        done={`${name} is revoked`}
        ask={{
          title: `Revoke ${name}?`,
          text: 'The program that uses it will be refused from its next call.',
          confirm: 'Revoke it',
          isDangerous: true,
        }}
      >
        Revoke
      </ActionButton>
    </SplitRow>
  );
}

export function KeysPanel({ keys }: { keys: ApiKey[] }): ReactNode {
  const [isAdding, setAdding] = useDialog('new API key');
  const add = (
    <Button variant="secondary" size="sm" onClick={() => setAdding(true)}>
      New key
    </Button>
  );
  return (
    <Panel title="API keys" aside={add} flush>
      <Rows>
        {keys.map((key) => (
          <KeyRow key={key.name} of={key} />
        ))}
        {keys.length === 0 && (
          <Text as="li" tone="muted">
            No keys yet. A key lets a program read or change only what you allow.
          </Text>
        )}
      </Rows>
      {isAdding && <KeyDialog onClose={() => setAdding(false)} />}
    </Panel>
  );
}
