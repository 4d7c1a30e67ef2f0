import type { Remedy } from '@afiya/contracts/backoffice/batch-fields';
import type { ManagedBatch } from '@afiya/contracts/backoffice/batches';
import { previewRecallEmails, sendRecallEmails } from '@afiya/contracts/backoffice/recalls';
import { shopLocales } from '@afiya/contracts/i18n/locale';
import { useHost, useSettings } from '@afiya/platform';
import {
  color,
  fontSize,
  Notice,
  radius,
  SelectField,
  Spinner,
  Stack,
  Text,
  TextArea,
} from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useState, type ReactNode } from 'react';
import { pluralise } from '../../shared/formatting';
import { FormDialog } from '../../shared/forms/form';
import { fieldError } from '../../shared/forms/number-parsing';
import { useDialogForm } from '../../shared/forms/use-dialog-form';
import { MutedText } from '../../shared/layout/panel';
import { useQuote } from '../../shared/use-quote';

const Sample = styled(Stack)({
  padding: 14,
  borderRadius: radius.md,
  border: `1px solid ${color.line}`,
  background: color.surface,
  fontSize: fontSize.sm,
  overflowWrap: 'anywhere',
});

export function NoticeDialog({
  batch: { id },
  onClose,
}: {
  batch: ManagedBatch;
  onClose(): void;
}): ReactNode {
  const { api } = useHost();
  const hasArabic = shopLocales(useSettings()).includes('ar');
  const [body, setBody] = useState({ remedy: 'return' as Remedy, message: '', message_ar: '' });
  const { answer, refusal, isStale } = useQuote(body, (terms, signal) =>
    api.call(previewRecallEmails, { params: { id }, body: terms }, { signal }),
  );
  const form = useDialogForm(onClose, async () => {
    if (isStale || !answer)
      throw fieldError('preview', 'Read the preview below first, and then send');
    const { data } = await api.call(sendRecallEmails, { params: { id }, body });
    if (data.sent + data.waiting === 0)
      return 'The notice is on their orders’ pages, and no order is waiting for its e-mail';
    const rest = data.waiting > 0 ? `, and ${data.waiting} more will be within minutes` : '';
    return `${pluralise(data.sent, 'order')} e-mailed${rest}`;
  });
  const count = answer?.data.reduce((sum, { orders }) => sum + orders, 0);
  const text = (name: 'message' | 'message_ar') => ({
    rows: 3,
    maxLength: 2000,
    value: body[name],
    onChange: ({ target }: { target: { value: string } }) =>
      setBody({ ...body, [name]: target.value }),
    ...form.field(name),
  });

  return (
    <FormDialog
      title="Tell the shoppers"
      state={form}
      submit={count ? `E-mail ${pluralise(count, 'order')}` : 'Send'}
      isDangerous
      onClose={onClose}
    >
      <SelectField
        label="What you offer"
        value={body.remedy}
        onChange={({ target }) => setBody({ ...body, remedy: target.value as Remedy })}
        {...form.field('remedy')}
      >
        <option value="return">A return, for a refund or a replacement</option>
        <option value="refund">A refund, with nothing sent back</option>
      </SelectField>
      <TextArea label="What is wrong (optional)" {...text('message')} />
      {hasArabic && (
        <TextArea
          label="The same in Arabic (optional)"
          lang="ar"
          dir="rtl"
          {...text('message_ar')}
        />
      )}
      <Text size="sm" tone="muted">
        Each order gets this once, with a link to its page. It cannot be changed or taken back.
      </Text>
      {refusal && <Notice tone="danger">{refusal}</Notice>}
      {!answer && !refusal && <Spinner />}
      {count === 0 && (
        <Notice>No order has an e-mail address. The notice still shows on their pages.</Notice>
      )}
      {answer?.data.map(({ language, orders, subject, paragraphs }) => (
        <Stack key={language} gap={4} aria-busy={isStale}>
          <MutedText>
            Preview: {pluralise(orders, 'order')} in {language === 'ar' ? 'Arabic' : 'English'}
          </MutedText>
          <Sample gap={8} lang={language} dir={language === 'ar' ? 'rtl' : 'ltr'}>
            <b>{subject}</b>
            {paragraphs.map((paragraph, at) => (
              <p key={at}>{paragraph}</p>
            ))}
          </Sample>
        </Stack>
      ))}
    </FormDialog>
  );
}
