import { t } from '@afiya/contracts/i18n/translate';
import styled from '@emotion/styled';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { Icon } from '../icons/icon';
import { minusIcon, plusIcon } from '../icons/paths';
import { cachedStyles } from '../tokens/cached-styles';
import { color, radius } from '../tokens/tokens';

type Look = Pick<QuantityStepperProps, 'size'>;

const Root = styled.div<Look>(
  cachedStyles<Look>(['size'], ({ size }) => ({
    display: 'inline-flex',
    flex: 'none',
    blockSize: size === 'lg' ? 52 : 40,
    border: `1px solid ${color.edge}`,
    borderRadius: radius.pill,
    background: color.surface,
    '& > *': { inlineSize: 38, padding: 0, border: 0, borderRadius: 'inherit', background: 'none' },
    '& button': { display: 'grid', placeItems: 'center' },
    '& [aria-disabled=true]': { opacity: 0.35, cursor: 'not-allowed' },
    '@media (scripting:none)': { '& [type=button]': { visibility: 'hidden' } },
    '& input': { fontWeight: 500, textAlign: 'center' },
  })),
);

export interface QuantityStepperProps {
  value: number;
  /** Called only with a new whole number from `min` to `max`. */
  onChange: (value: number) => void;
  min?: number;
  max?: number;
  /** What is counted, such as "Quantity of Vitamin C". */
  label?: string;
  /** 40 or 52 pixels high. */
  size?: 'md' | 'lg';
  /** The field's name in a form. */
  name?: string;
  /** Without scripts, the two buttons then send their form, with the new number under this name. */
  stepName?: string;
}

export function QuantityStepper(props: QuantityStepperProps): ReactNode {
  const { value, onChange, min = 1, max = 999, label = t('Quantity'), size = 'md' } = props;
  const { name, stepName } = props;
  const [typed, setTyped] = useState<string>();
  const input = useRef<HTMLInputElement>(null);

  function change(wanted: number): void {
    const next = Math.max(min, Math.min(max, wanted));
    if (next !== value) onChange(next);
  }

  function commit(): void {
    if (typed) change(Number(typed));
    setTyped(undefined);
  }

  // Whatever was typed before the page's scripts arrived is only in the field itself.
  const takeEarly = useEffectEvent(() => {
    const early = latinDigits(input.current?.value ?? '');
    if (!early || early === String(value)) return;
    if (input.current === document.activeElement) setTyped(early);
    else change(Number(early));
  });
  useEffect(() => takeEarly(), []);

  // At a limit a button is aria-disabled, since a disabled one would drop the keyboard's focus.
  const step = (by: number, action: string, icon: string, atLimit: boolean): ReactNode => (
    <button
      type={stepName && !atLimit ? 'submit' : 'button'}
      name={stepName}
      value={stepName && value + by}
      aria-label={action}
      aria-disabled={atLimit}
      onClick={(event) => {
        event.preventDefault();
        change(value + by);
      }}
    >
      <Icon path={icon} size={16} />
    </button>
  );

  return (
    <Root role="group" aria-label={label} size={size}>
      {step(-1, t('Decrease quantity'), minusIcon, value <= min)}
      <input
        ref={input}
        name={name}
        aria-label={label}
        inputMode="numeric"
        maxLength={3}
        value={typed ?? value}
        onFocus={(event) => event.target.select()}
        onChange={(event) => setTyped(latinDigits(event.target.value))}
        onBlur={commit}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          commit();
        }}
      />
      {step(1, t('Increase quantity'), plusIcon, value >= max)}
    </Root>
  );
}

/** Arabic and Persian keyboards type their own digits, whose code points end in their values. */
export function latinDigits(text: string): string {
  return text.replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16)).replace(/\D/g, '');
}
