import { Notice, t } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useId, useRef, type ReactNode } from 'react';
import { useNavigation } from 'react-router';
import { CartNotices } from '../../entities/cart/cart-notices';
import { deliveredTo } from '../../entities/cart/delivery-quotes';
import { chosenMethod } from '../../entities/checkout-form/checkout-form';
import { ContactSection } from '../../entities/checkout-form/contact-section';
import { DeliverySection } from '../../entities/checkout-form/delivery-section';
import { formLayout } from '../../entities/checkout-form/form-section';
import { PaymentSection } from '../../entities/checkout-form/payment-section';
import { Side, SubmitBar } from '../../entities/checkout-form/submit-bar';
import { cardTerms } from '../../entities/subscription/subscription-labels';
import { Columns } from '../../shared/columns';
import { DuplicateSubscriptionDialog } from './duplicate-subscription-dialog';
import { PlanSummary } from './plan-summary';
import { SubscribeIntro } from './subscribe-intro';
import { usePriceChanges } from './use-price-changes';
import { useSubscribeForm, type Offer } from './use-subscribe-form';

const Form = styled.form(formLayout);

export function Subscribe({ takesFocus, ...offer }: Offer & { takesFocus?: boolean }): ReactNode {
  const { quote, book } = offer;
  const formId = useId();
  const element = useRef<HTMLFormElement>(null);
  const form = useSubscribeForm(element, offer);
  const quoted = deliveredTo(quote, form.emirate);
  const changes = usePriceChanges(quote);
  const isUpdating = useNavigation().state !== 'idle';
  const method = chosenMethod(form);
  const isByCard = method?.kind === 'card';

  return (
    <Columns>
      <Form
        id={formId}
        ref={element}
        method="post"
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          if (!isUpdating) void form.submit();
        }}
      >
        <SubscribeIntro takesFocus={takesFocus} />
        <CartNotices notices={changes} />
        <ContactSection form={form} isEmailFixed />
        <DeliverySection form={form} cart={quote} book={book} />
        <PaymentSection form={form} isFree={false}>
          {isByCard && <Notice>{cardTerms(method.name)}</Notice>}
        </PaymentSection>
      </Form>
      <Side>
        <PlanSummary {...offer} quote={quoted} method={form.method} />
        <SubmitBar
          form={form}
          formId={formId}
          caption={t('Now, then recurring')}
          total={quoted.delivery[form.method].total.amount}
          isUpdating={isUpdating}
        >
          {isByCard ? t('Subscribe and pay') : t('Subscribe')}
        </SubmitBar>
      </Side>
      <DuplicateSubscriptionDialog duplicates={form.duplicates} onAnswer={form.answerDuplicates} />
    </Columns>
  );
}
