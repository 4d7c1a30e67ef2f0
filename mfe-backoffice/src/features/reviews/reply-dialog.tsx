import { setReviewReply, type ManagedReview } from '@afiya/contracts/backoffice/reviews';
import { useHost } from '@afiya/platform';
import { TextArea } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { FormDialog } from '../../shared/forms/form';
import { useDone, useForm } from '../../shared/forms/use-form';
import { ShopperText } from '../../shared/lists/list';

export function ReplyDialog({
  review,
  onClose,
}: {
  review: ManagedReview;
  onClose(): void;
}): ReactNode {
  const { api } = useHost();
  const done = useDone();
  const form = useForm(async ({ text = '' }) => {
    const { data } = await api.call(setReviewReply, { params: { id: review.id }, body: { text } });
    await done(
      data.hidden ? 'The reply is saved, and hidden with its review' : 'The reply is published',
    );
    onClose();
  });
  return (
    <FormDialog
      title={`Reply to ${review.author}`}
      state={form}
      submit="Publish reply"
      onClose={onClose}
    >
      {review.text && <ShopperText dir="auto">{review.text}</ShopperText>}
      <TextArea
        label="Your reply"
        hint="Everyone sees it under the review, so leave out order numbers and personal details."
        dir="auto"
        defaultValue={review.reply?.text}
        data-autofocus
        {...form.field('text')}
      />
    </FormDialog>
  );
}
