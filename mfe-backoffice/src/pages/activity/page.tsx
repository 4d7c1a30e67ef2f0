import type { PageProps } from '@afiya/platform';
import { Badge, clockIcon, EmptyState } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { MutedText } from '../../shared/layout/panel';
import { Screen } from '../../features/screen/screen';
import { actorLabel } from '../../shared/actor-label';
import { shortMoment } from '../../shared/formatting';
import { Search } from '../../shared/lists/list-filters';
import { Lines, List, SplitRow } from '../../shared/lists/list';
import type { loader } from './loader';

export function Page({ data: { data, meta } }: PageProps<typeof loader>): ReactNode {
  return (
    <Screen
      title="Activity"
      lead="Every change made here, on the command line or through the API"
      narrow
    >
      <Search label="Person, order, product or code" />
      <List
        meta={meta}
        noun="change"
        empty={
          <EmptyState title="Nothing yet" icon={clockIcon}>
            Each change will be listed with who made it.
          </EmptyState>
        }
      >
        {data.map(({ id, at, actor, description, finished }) => (
          <SplitRow key={id}>
            <Lines>
              <p>{description}</p>
              <MutedText>
                {actorLabel(actor)} · {shortMoment(at)}
              </MutedText>
            </Lines>
            {!finished && <Badge tone="warning">Not finished</Badge>}
          </SplitRow>
        ))}
      </List>
    </Screen>
  );
}
