import {
  removeReviewReply,
  setReviewHidden,
  type ManagedReview,
} from '@afiya/contracts/backoffice/reviews';
import { Badge, Button, color, Row, Stars, TextLink } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { ActionButton } from '../../shared/forms/action-button';
import { useDialog } from '../../shared/forms/form-drafts';
import { MutedText } from '../../shared/layout/panel';
import { editPath } from '../../shared/layout/admin-sections';
import { shortDate } from '../../shared/formatting';
import { Lines, ShopperText, WrappingRow } from '../../shared/lists/list';
import { ReplyDialog } from './reply-dialog';

const Reply = styled.div({
  marginBlockStart: 8,
  paddingInlineStart: 12,
  borderInlineStart: `2px solid ${color.line}`,
});

export function ReviewRow({ of: review }: { of: ManagedReview }): ReactNode {
  const { id, product, author, stars, text, hidden, rated_at, reply } = review;
  const [isReplying, setReplying] = useDialog(`reply ${id}`);
  const verb = hidden ? 'Show' : 'Hide';
  return (
    <WrappingRow>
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
        {reply && (
          <Reply>
            <ShopperText dir="auto">{reply.text}</ShopperText>
            <MutedText>Your reply · {shortDate(reply.at)}</MutedText>
          </Reply>
        )}
      </Lines>
      <Row gap={8}>
        {reply && (
          <ActionButton
            variant="quiet"
            aria-label={`Remove reply to ${author}`}
            act={(api) => api.call(removeReviewReply, { params: { id } })}
            done="The reply is removed"
            ask={{
              title: 'Remove this reply?',
              text: 'The review stays.',
              confirm: 'Remove reply',
              isDangerous: true,
            }}
          >
            Remove reply
          </ActionButton>
        )}
        <Button
          variant="secondary"
          size="sm"
          aria-haspopup="dialog"
          aria-label={`${reply ? 'Edit reply' : 'Reply'} to ${author}`}
          onClick={() => setReplying(true)}
        >
          {reply ? 'Edit reply' : 'Reply'}
        </Button>
        <ActionButton
          aria-label={`${verb} the review by ${author}`}
          act={(api) => api.call(setReviewHidden, { params: { id }, body: { hidden: !hidden } })}
          done={hidden ? 'The review shows again' : 'The review is hidden'}
        >
          {verb}
        </ActionButton>
      </Row>
      {isReplying && <ReplyDialog review={review} onClose={() => setReplying(false)} />}
    </WrappingRow>
  );
}
