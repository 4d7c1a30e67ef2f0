import {
  deletePromotion,
  endPromotion,
  type Promotion,
} from '@afiya/contracts/backoffice/promotions';
import { useHost } from '@afiya/platform';
import { Button, ButtonLink, Text } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { ActionButton } from '../../shared/forms/action-button';
import { FormDialog } from '../../shared/forms/form';
import { useForm } from '../../shared/forms/use-form';
import { PROMOTIONS } from '../../shared/layout/admin-sections';
import { asTyped } from './dubai-calendar';
import { PreviewButton } from './preview-button';
import { promotionPath } from './promotion-labels';

function DeleteDialog({
  promotion: { id, name },
  onClose,
}: {
  promotion: Promotion;
  onClose(): void;
}): ReactNode {
  const { api, toast } = useHost();
  const navigate = useNavigate();
  const form = useForm(async () => {
    await api.call(deletePromotion, { params: { id } });
    await navigate(PROMOTIONS, { replace: true });
    toast.show({ type: 'success', message: `${name} is deleted`, timeout: 4000 });
  });
  return (
    <FormDialog
      title={`Delete ${name}?`}
      state={form}
      submit="Delete it"
      isDangerous
      onClose={onClose}
    >
      <Text>It has not started, so no price changes.</Text>
    </FormDialog>
  );
}

export function PromotionActions({ promotion }: { promotion: Promotion }): ReactNode {
  const { id, name, state, starts_at } = promotion;
  const [isDeleting, setDeleting] = useState(false);
  // Up to the next minute, since a preview is at a whole one.
  const firstMinute = asTyped(Date.parse(starts_at) + 59_999);
  return (
    <>
      {state === 'scheduled' && <PreviewButton time={firstMinute} />}
      <ButtonLink to={`${promotionPath('new')}?copy=${id}`} variant="secondary" size="sm">
        Copy
      </ButtonLink>
      {state === 'scheduled' && (
        <Button variant="quiet" size="sm" onClick={() => setDeleting(true)}>
          Delete
        </Button>
      )}
      {state === 'running' && (
        <ActionButton
          act={(api) => api.call(endPromotion, { params: { id } })}
          done={`${name} has ended`}
          ask={{
            title: `End ${name} now?`,
            text: 'Its prices stop at once, and shoppers who have them in a cart are told. It cannot be started again, but you can copy it.',
            confirm: 'End it',
            isDangerous: true,
          }}
        >
          End now
        </ActionButton>
      )}
      {isDeleting && <DeleteDialog promotion={promotion} onClose={() => setDeleting(false)} />}
    </>
  );
}
