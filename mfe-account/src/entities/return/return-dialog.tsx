import { requestReturn } from '@afiya/contracts/cart-checkout/order';
import type { DeliveredOrder } from '@afiya/contracts/cart-checkout/slots';
import { MAX_RETURN_REASON_LENGTH } from '@afiya/contracts/cart-checkout/vocabulary';
import { ApiError, isRefusal, useHost } from '@afiya/platform';
import {
  Bdi,
  Button,
  Checkbox,
  Dialog,
  joinParts,
  QuantityStepper,
  RadioGroup,
  Row,
  t,
  TextArea,
} from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useState, type ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import { Form, Submit } from '../../shared/forms/form';
import { useForm } from '../../shared/forms/use-form';

const Line = styled.div({
  display: 'grid',
  gridTemplateColumns: 'minmax(0,1fr) auto',
  alignItems: 'center',
  gap: 12,
  minBlockSize: 44,
  overflowWrap: 'anywhere',
});

export function ReturnDialog({
  order,
  onClose,
}: {
  order: DeliveredOrder;
  onClose: () => void;
}): ReactNode {
  const { api, toast } = useHost();
  const { revalidate } = useRevalidator();
  const offered = order.items
    .map((item, at) => ({ ...item, most: order.returnable?.quantities[at] ?? 0 }))
    .filter(({ most }) => most > 0);
  const [chosen, setChosen] = useState<Record<number, number>>(() =>
    offered.length === 1 ? Object.fromEntries(offered.map(({ variant }) => [variant.id, 1])) : {},
  );

  const form = useForm<{ reason: string; lines: never }>(async ({ reason }) => {
    const reference = order.reference_number;
    const lines = offered.flatMap(({ variant: { id } }) =>
      chosen[id] ? [{ variant_id: id, quantity: chosen[id] }] : [],
    );
    try {
      await api.call(
        requestReturn,
        { params: { reference }, body: { token: order.token, lines, reason } },
        { attempt: `return ${reference}` },
      );
      toast.show({ type: 'success', message: t('We have your request to return these items') });
    } catch (error) {
      const wasSent = error instanceof ApiError && error.firstAnswer !== undefined;
      const isTooLate = isRefusal(error) && error.status === 409 && error.code !== 'in_progress';
      if (!wasSent && !isTooLate) throw error;
      const message = wasSent
        ? t('Your first try went through, so the request has what you chose then')
        : error.message;
      toast.show({ type: 'warning', message, persistent: true });
    }
    await revalidate();
    onClose();
  });

  return (
    <Dialog title={t('Return items')} onClose={onClose}>
      <Form state={form}>
        <RadioGroup legend={t('What would you like to return?')} error={form.field('lines').error}>
          {offered.map(({ product, variant: { id, value }, most }) => {
            const name = joinParts([product.name, value]);
            const quantity = chosen[id] ?? 0;
            const choose = (units: number): void => {
              setChosen({ ...chosen, [id]: units });
              form.onEdit('lines');
            };
            return (
              <Line key={id}>
                <Checkbox
                  name="lines"
                  label={<Bdi>{name}</Bdi>}
                  checked={quantity > 0}
                  onChange={({ target }) => choose(target.checked ? 1 : 0)}
                />
                {quantity > 0 && most > 1 && (
                  <QuantityStepper
                    label={t('How many of {name}', { name })}
                    value={quantity}
                    max={most}
                    onChange={choose}
                  />
                )}
              </Line>
            );
          })}
        </RadioGroup>
        <TextArea
          {...form.field('reason')}
          label={t('Why are you returning it?')}
          hint={t('In your own words, up to {most} characters.', {
            most: MAX_RETURN_REASON_LENGTH,
          })}
          required
        />
        <Row>
          <Submit state={form}>{t('Send request')}</Submit>
          <Button variant="secondary" onClick={onClose}>
            {t('Cancel')}
          </Button>
        </Row>
      </Form>
    </Dialog>
  );
}
