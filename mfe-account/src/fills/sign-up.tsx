import { Form, useFormFeedback, useSettings } from '@afiya/platform';
import { color, fontSize, radius, t } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';

// Plain elements, since every first load carries this and the form controls would cost it a kilobyte.
const Root = styled(Form)({
  display: 'grid',
  gridTemplateColumns: 'minmax(0,1fr) auto',
  gap: 8,
  maxInlineSize: 340,
  marginBlockStart: 24,
  'label,small': { gridColumn: '1/-1', fontSize: fontSize.xs },
  label: { fontSize: 'inherit', fontWeight: 500 },
  'input,button': {
    blockSize: 44,
    paddingInline: 16,
    border: 0,
    borderRadius: radius.pill,
    background: color.surface,
    color: color.ink,
    fontSize: 16,
  },
  button: {
    background: color.accentLight,
    color: color.greenDeep,
    fontSize: 'inherit',
    fontWeight: 500,
  },
});

export function Fill(): ReactNode {
  const wording = useSettings().consent_wording;
  const feedback = useFormFeedback('sign-up');
  return (
    wording && (
      <Root action="sign-up">
        <label htmlFor="sign-up">{t('Newsletter')}</label>
        <input
          id="sign-up"
          name="subscriber"
          type="email"
          dir="ltr"
          autoComplete="email"
          placeholder={t('Your email')}
          required
          defaultValue={feedback?.values.subscriber}
          aria-invalid={feedback?.errors.subscriber ? true : undefined}
          aria-describedby="sign-up-terms"
        />
        <button>{t('Sign up')}</button>
        <small id="sign-up-terms">
          {feedback?.errors.subscriber && <b>{feedback.errors.subscriber}. </b>}
          {wording}
        </small>
      </Root>
    )
  );
}
