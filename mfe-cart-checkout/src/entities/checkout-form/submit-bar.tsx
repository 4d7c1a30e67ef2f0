import { Button, color, formatAed, gutter, media, Notice, Text } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useRef, type ReactNode } from 'react';
import type { CheckoutForm } from './checkout-form';
import { useToastClearance } from '../../shared/use-toast-clearance';

// On a phone its parts join the page's column, so that the bar can stick for the page's whole length.
export const Side = styled.div({
  display: 'contents',
  [media.desktop]: { display: 'grid', gap: 16, position: 'sticky', insetBlockStart: 24 },
});

const Bar = styled.div({
  position: 'sticky',
  insetBlockEnd: 0,
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0,1fr)',
  alignItems: 'center',
  gap: '10px 20px',
  marginInline: `calc(-1 * ${gutter})`,
  padding: `12px ${gutter} max(12px,env(safe-area-inset-bottom))`,
  borderBlock: `1px solid ${color.line}`,
  background: color.surface,
  '& > [role]': { gridColumn: '1/-1' },
  '& > button': { paddingInline: 12 },
  [media.desktop]: {
    position: 'static',
    gridTemplateColumns: '1fr',
    margin: 0,
    padding: 0,
    border: 0,
    background: 'none',
    '& > a': { display: 'none' },
  },
});

const BarTotal = styled.a({
  lineHeight: 1.3,
  textDecoration: 'none',
  '& > span': { display: 'block' },
});

/** The total and the form's button, which stay at the foot of a phone's screen. */
export function SubmitBar(props: {
  form: CheckoutForm;
  formId: string;
  caption: string;
  total: number;
  isUpdating: boolean;
  children: ReactNode;
}): ReactNode {
  const { form, formId, caption, total, isUpdating, children } = props;

  const bar = useRef<HTMLDivElement>(null);
  useToastClearance(bar, form.problem?.message);

  return (
    <Bar ref={bar}>
      {form.problem && <Notice tone={form.problem.tone}>{form.problem.message}</Notice>}
      <BarTotal href="#summary">
        <Text as="span" size="xs" tone="muted">
          {caption}
        </Text>
        <Text as="span" size="lg" strong>
          {formatAed(total)}
        </Text>
      </BarTotal>
      <Button
        type="submit"
        form={formId}
        size="lg"
        disabled={!form.isReady}
        busy={form.isPlacing || isUpdating}
      >
        {children}
      </Button>
    </Bar>
  );
}
