import styled from '@emotion/styled';
import type { ComponentProps, ReactNode } from 'react';
import { Spinner } from '../feedback/spinner';
import { buttonStyles, type ButtonLook } from './button-styles';

const Root = styled.button<ButtonLook>(buttonStyles);

export interface ButtonProps extends ComponentProps<'button'>, ButtonLook {
  /** Shows a spinner and ignores presses. Unlike `disabled`, it keeps the keyboard's focus. */
  busy?: boolean;
}

export function Button({ busy, children, onClick, ...props }: ButtonProps): ReactNode {
  return (
    <Root
      type="button"
      aria-disabled={busy || undefined}
      aria-busy={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...props}
    >
      {busy && <Spinner />}
      {children}
    </Root>
  );
}
