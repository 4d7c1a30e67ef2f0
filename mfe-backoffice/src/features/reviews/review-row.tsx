import { setReviewHidden, type ManagedReview } from '@afiya/contracts/backoffice/reviews';
import { Badge, Row, Stars, TextLink } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { ActionButton } from '../../shared/forms/action-button';
import { MutedText } from '../../shared/layout/panel';
import { editPath } from '../../shared/layout/admin-sections';
import { shortDate } from '../../shared/formatting';
import { Lines, SplitRow, ShopperText } from '../../shared/lists/list';

export function ReviewRow({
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
        {text && <ShopperText dir="auto">{text}</ShopperText>}
        <MutedText>
          <bdi>{author}</bdi> · {shortDate(rated_at)}
        </MutedText>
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
