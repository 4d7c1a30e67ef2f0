import type { PageProps } from '@afiya/platform';
import { EmptyState, starIcon } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { ReviewRow } from '../../features/reviews/review-row';
import { Screen } from '../../features/screen/screen';
import { Search, Views } from '../../shared/lists/list-filters';
import { List } from '../../shared/lists/list';
import type { loader } from './loader';

export function Page({ data: { data, meta } }: PageProps<typeof loader>): ReactNode {
  return (
    <Screen title="Reviews" lead="A hidden review leaves its product's page and average" narrow>
      <Search label="Product, author or words" />
      <Views of={{ '': 'All', shown: 'Shown', hidden: 'Hidden' }} />
      <List
        meta={meta}
        noun="review"
        empty={
          <EmptyState title="No reviews yet" icon={starIcon}>
            Buyers can write one once their order is delivered. To ask them by e-mail, see Mailing
            list.
          </EmptyState>
        }
      >
        {data.map((review) => (
          <ReviewRow key={review.id} of={review} />
        ))}
      </List>
    </Screen>
  );
}
