import { Button } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { Panel } from '../../shared/layout/panel';
import { formatCount } from '../../shared/formatting';
import { Lines, Rows } from '../../shared/lists/list';

const AT_FIRST = 10;
const MORE = 200;

/** There may be thousands, so they show a few at a time. */
export function ImportRemarks({ title, lines }: { title: string; lines: string[] }): ReactNode {
  const [shown, setShown] = useState(AT_FIRST);
  if (lines.length === 0) return null;
  return (
    <Panel title={title} aside={formatCount(lines.length)} flush>
      <Rows>
        {lines.slice(0, shown).map((line, at) => (
          <li key={at}>
            <Lines>{line}</Lines>
          </li>
        ))}
        {lines.length > shown && (
          <li>
            <Button variant="secondary" size="sm" onClick={() => setShown(shown + MORE)}>
              Show more
            </Button>
          </li>
        )}
      </Rows>
    </Panel>
  );
}
