import { t } from '@afiya/contracts/i18n/translate';
import styled from '@emotion/styled';
import { useId, type ReactNode } from 'react';
import { color, fontSize, radius } from '../tokens/tokens';

export interface FieldProps {
  label: ReactNode;
  hint?: ReactNode;
  /** Shown under the control, which is then marked invalid. */
  error?: string;
  /** Adds "(optional)" to the label. */
  optional?: boolean;
  className?: string;
}

export interface ControlWiring {
  id: string;
  'aria-describedby': string | undefined;
  'aria-invalid': true | undefined;
}

export const controlStyles = {
  display: 'block',
  inlineSize: '100%',
  minBlockSize: 48,
  padding: '10px 14px',
  border: `1px solid ${color.edge}`,
  borderRadius: radius.md,
  background: color.surface,
  '&::placeholder': { color: color.muted },
  '&:focus-visible': { outlineOffset: -1 },
  '&[aria-invalid]': { borderColor: color.danger, outlineColor: color.danger },
  '&:disabled, &[readonly]': { background: color.sand, color: color.muted },
} as const;

const Root = styled.div({
  display: 'grid',
  gridTemplateColumns: 'minmax(0,1fr)',
  alignContent: 'start',
  gap: 6,
  '& > label': { fontSize: fontSize.sm, fontWeight: 500 },
  '& > label span': { color: color.muted, fontWeight: 350 },
  '& > p': { color: color.muted, fontSize: fontSize.sm },
  '& > [role=alert]': { color: color.danger },
});

/** Ties a label, a hint and an error to the control that `children` draws. */
export function Field(
  props: FieldProps & { id?: string; children: (wiring: ControlWiring) => ReactNode },
): ReactNode {
  const { label, hint, error, optional, className, children } = props;
  const ownId = useId();
  const id = props.id ?? ownId;
  const described = [error && `${id}-error`, hint && `${id}-hint`].filter(Boolean).join(' ');
  return (
    <Root className={className}>
      {label && (
        <label htmlFor={id}>
          {label}
          {optional && <span> {t('(optional)')}</span>}
        </label>
      )}
      {children({
        id,
        'aria-describedby': described || undefined,
        'aria-invalid': error ? true : undefined,
      })}
      {error && (
        <p id={`${id}-error`} role="alert">
          {error}
        </p>
      )}
      {hint && <p id={`${id}-hint`}>{hint}</p>}
    </Root>
  );
}

/** Parts a field's props from those of its control. */
export function splitFieldProps<Props extends FieldProps & { id?: string }>(
  props: Props,
): [FieldProps & { id?: string }, Omit<Props, keyof FieldProps | 'id'>] {
  const { label, hint, error, optional, className, id, ...control } = props;
  return [{ label, hint, error, optional, className, id }, control];
}
