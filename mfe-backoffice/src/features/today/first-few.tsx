import { TextLink } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { formatCount } from '../../shared/formatting';
import { Inset, MutedText, Panel } from '../../shared/layout/panel';
import { Rows } from '../../shared/lists/list';

export interface FirstFewProps {
  title: string;
  list: { data: unknown[]; total: number };
  /** Where the rest are. */
  more?: string;
  /** For a link to a list that counts something else than these rows. */
  moreLabel?: string;
  /** Stands above the rows. */
  summary?: string;
  empty: string;
  children: ReactNode;
}

export function FirstFew({
  title,
  list: { data, total },
  more,
  moreLabel = 'see more',
  summary,
  empty,
  children,
}: FirstFewProps): ReactNode {
  const shown = data.length < total && `${data.length} of ${formatCount(total)}`;
  const note = total > 0 ? summary : empty;
  return (
    <Panel
      title={title}
      flush
      aside={
        shown && more ? (
          <TextLink to={more}>
            {shown}: {moreLabel}
          </TextLink>
        ) : (
          shown
        )
      }
    >
      {note && (
        <Inset>
          <MutedText>{note}</MutedText>
        </Inset>
      )}
      {total > 0 && <Rows>{children}</Rows>}
    </Panel>
  );
}
