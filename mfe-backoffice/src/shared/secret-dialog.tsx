import { Button, Dialog, Notice, Row, Stack, Text } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { CodeBlock } from './code-text';
import { PlainButtonLink } from './layout/panel';

interface Props {
  title: string;
  secret: string;
  /** Also offers it as a text file of this name. */
  filename?: string;
  /** What to do with it. */
  children: ReactNode;
  onClose(): void;
}

const COPIED = 'Copied.';
const NOT_COPIED = 'This browser would not copy it. Select it and copy it by hand.';

export function SecretDialog({ title, secret, filename, children, onClose }: Props): ReactNode {
  const [status, setStatus] = useState('');

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(secret);
      setStatus(COPIED);
    } catch {
      setStatus(NOT_COPIED);
    }
  }

  const footer = (
    <Row gap={8}>
      <Button onClick={copy} data-autofocus>
        Copy
      </Button>
      {filename && (
        <PlainButtonLink
          variant="secondary"
          download={filename}
          href={`data:text/plain,${encodeURIComponent(secret)}`}
        >
          Download
        </PlainButtonLink>
      )}
      <Button variant="quiet" onClick={onClose}>
        Done
      </Button>
      <Text role="status">{status}</Text>
    </Row>
  );
  return (
    <Dialog title={title} onClose={onClose} footer={footer} width={520}>
      <Stack>
        <Text>{children}</Text>
        <CodeBlock>{secret}</CodeBlock>
        <Notice tone="warning">Copy it now. It will not be shown again.</Notice>
      </Stack>
    </Dialog>
  );
}
