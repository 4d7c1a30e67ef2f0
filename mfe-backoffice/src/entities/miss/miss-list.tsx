import type { Miss } from '@afiya/contracts/backoffice/misses';
import { Button } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { pluralise, shortDay } from '../../shared/formatting';
import { MutedText, Panel } from '../../shared/layout/panel';
import { Lines, Rows, SplitRow } from '../../shared/lists/list';

const AT_FIRST = 8;

interface Props {
  title: string;
  misses: Miss[];
  /** What to say when there are none. */
  empty: string;
  /** The button that mends one. */
  action: string;
  onAct(text: string): void;
}

/** What shoppers looked for and did not find, commonest first. */
export function MissList({ title, misses, empty, action, onAct }: Props): ReactNode {
  const [isWhole, setWhole] = useState(false);
  const shown = isWhole ? misses : misses.slice(0, AT_FIRST);

  return (
    <Panel title={title} aside="Commonest first" flush>
      <Rows>
        {shown.map(({ text, count, last_at }) => (
          <SplitRow key={text}>
            <Lines>
              <bdi>{text}</bdi>
              <MutedText>
                {pluralise(count, 'time')} · last on {shortDay(last_at)}
              </MutedText>
            </Lines>
            <Button
              variant="secondary"
              size="sm"
              aria-label={`${action}: ${text}`}
              onClick={() => onAct(text)}
            >
              {action}
            </Button>
          </SplitRow>
        ))}
        {misses.length === 0 && (
          <li>
            <MutedText>{empty}</MutedText>
          </li>
        )}
        {shown.length < misses.length && (
          <li>
            <Button variant="quiet" size="sm" onClick={() => setWhole(true)}>
              Show all {misses.length}
            </Button>
          </li>
        )}
      </Rows>
    </Panel>
  );
}
