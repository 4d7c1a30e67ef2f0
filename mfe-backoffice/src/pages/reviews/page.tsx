import { setReviewHidden, type ManagedReview } from '@afiya/contracts/backoffice/reviews';
import type { PageProps } from '@afiya/platform';
import { Badge, EmptyState, Row, starIcon, Stars, TextLink } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { ActionButton } from '../../shared/forms/action-button';
import { Quiet } from '../../shared/layout/panel';
import { Screen } from '../../shared/layout/screen';
import { editPath } from '../../shared/layout/admin-sections';
import { shortDate } from '../../shared/formatting';
import { Search, Views } from '../../shared/lists/list-filters';
import { Lines, List, SplitRow, Written } from '../../shared/lists/list';
import type { loader } from './loader';

function Review({
  of: { id, product, author, stars, text, hidden, rated_at },
}: {
  of: ManagedReview;
}): ReactNode {
  const verb = hidden ? 'Show' : 'Hide';
  return (
    <SplitRow>
      <Lines>
        <Row gap={8}>
          <TextLink to={editPath(product.id)} dir="auto">
            {product.name}
          </TextLink>
          <Stars value={stars} />
          {hidden && <Badge>Hidden</Badge>}
        </Row>
        {text && <Written dir="auto">{text}</Written>}
        <Quiet>
          <bdi>{author}</bdi> · {shortDate(rated_at)}
        </Quiet>
      </Lines>
      <ActionButton
        aria-label={`${verb} the review by ${author}`}
        act={(api) => api.call(setReviewHidden, { params: { id }, body: { hidden: !hidden } })}
        done={hidden ? 'The review shows again' : 'The review is hidden'}
      >
        {verb}
      </ActionButton>
    </SplitRow>
  );
}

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
            Shoppers are asked for one when their order is delivered.
          </EmptyState>
        }
      >
        {data.map((review) => (
          <Review key={review.id} of={review} />
        ))}
      </List>
    </Screen>
  );
}
