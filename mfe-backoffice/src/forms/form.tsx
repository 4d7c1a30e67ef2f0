import { Button, Dialog, Notice, Row, type ButtonProps } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import {
  useEffect,
  useId,
  useRef,
  useSyncExternalStore,
  type ComponentProps,
  type ReactNode,
} from 'react';
import type { FormState } from './use-form';

const Root = styled.form({ display: 'grid', gridTemplateColumns: 'minmax(0,1fr)', gap: 16 });

/** Fields side by side, as many as have `least` pixels each. */
export const Fields = styled.div<{ least?: number }>(({ least = 220 }) => ({
  display: 'grid',
  gridTemplateColumns: `repeat(auto-fit,minmax(min(${least}px,100%),1fr))`,
  gap: 14,
}));

export function Form({
  state,
  children,
  ...form
}: { state: FormState } & ComponentProps<'form'>): ReactNode {
  const ref = useRef<HTMLFormElement>(null);
  const { problem } = state;

  useEffect(() => {
    if (!problem) return;
    const field = problem.message
      ? null
      : ref.current?.querySelector<HTMLElement>('[aria-invalid]');
    field?.focus({ preventScroll: true });
    (field ?? ref.current?.firstElementChild)?.scrollIntoView({ block: 'center' });
  }, [problem]);

  return (
    <Root ref={ref} method="post" noValidate autoComplete="off" onSubmit={state.onSubmit} {...form}>
      {problem?.message && <Notice tone="danger">{problem.message}</Notice>}
      {children}
    </Root>
  );
}

const never = () => () => undefined;

/** Disabled until the page's script can send the form. */
export function Submit({
  state,
  disabled,
  ...button
}: { state: FormState } & ButtonProps): ReactNode {
  const isHydrated = useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
  return <Button type="submit" busy={state.busy} disabled={disabled || !isHydrated} {...button} />;
}

interface DialogProps {
  title: string;
  state: FormState;
  submit: string;
  /** Makes the button red, and starts the focus on the way out. */
  isDangerous?: boolean;
  onClose: () => void;
  children: ReactNode;
}

export function FormDialog({
  title,
  state,
  submit,
  isDangerous,
  onClose,
  children,
}: DialogProps): ReactNode {
  const id = useId();
  const footer = (
    <Row gap={8}>
      <Submit
        state={state}
        form={id}
        variant={isDangerous ? 'danger' : 'primary'}
        data-autofocus={isDangerous ? undefined : true}
      >
        {submit}
      </Submit>
      <Button variant="quiet" onClick={onClose} data-autofocus>
        Go back
      </Button>
    </Row>
  );
  return (
    <Dialog title={title} onClose={onClose} footer={footer} width={520}>
      <Form id={id} state={state}>
        {children}
      </Form>
    </Dialog>
  );
}
