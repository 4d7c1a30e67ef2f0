import { Button, Dialog, Notice, Row, type ButtonProps, useHydrated } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import {
  createContext,
  use,
  useEffect,
  useId,
  useRef,
  useState,
  type ComponentProps,
  type ReactNode,
} from 'react';
import { createPortal } from 'react-dom';
import { enterAll, entriesOf, type Control, type Entry } from './form-entries';
import { useStoredDraft } from './form-drafts';
import { HALF_TYPED_DAY } from './form-problem';
import type { FormState } from './use-form';

const Root = styled.form({ display: 'grid', gridTemplateColumns: 'minmax(0,1fr)', gap: 16 });

/** Fields side by side, as many as have `least` pixels each. */
export const Fields = styled.div<{ least?: number }>(({ least = 220 }) => ({
  display: 'grid',
  gridTemplateColumns: `repeat(auto-fit,minmax(min(${least}px,100%),1fr))`,
  gap: 14,
}));

const Lock = styled.fieldset({ display: 'contents' });

const IsInForm = createContext(false);

export const RESTORED = 'What you had entered is back. Check it, and save.';

/** Shows each failure once, and not again as its errors are mended one by one. */
function showFailure(form: HTMLFormElement): void {
  const notice = form.querySelector<HTMLElement>('[data-problem]');
  const place = notice ?? form.querySelector<HTMLElement>('[aria-invalid]');
  if (!notice || !form.contains(document.activeElement)) place?.focus({ preventScroll: true });
  place?.scrollIntoView({ block: 'center' });
}

/** Two forms on one screen need a `name` each, under which their unsaved entries are kept. */
export function Form({
  state,
  children,
  ...form
}: { state: FormState } & ComponentProps<'form'>): ReactNode {
  const ref = useRef<HTMLFormElement>(null);
  const { problem, failures, busy } = state;
  const [isRestored, setRestored] = useState(false);
  if (isRestored && busy) setRestored(false);

  useStoredDraft<[string, Entry][]>(
    `form ${form.name ?? ''}`,
    () => {
      const entries = ref.current ? entriesOf(ref.current, state.unsaved()) : [];
      return entries.length > 0 ? entries : undefined;
    },
    (entries) => {
      setRestored(true);
      queueMicrotask(() => ref.current && enterAll(ref.current, entries));
    },
  );

  useEffect(() => {
    if (failures > 0 && ref.current) showFailure(ref.current);
  }, [failures]);

  return (
    <Root
      ref={ref}
      method="post"
      noValidate
      autoComplete="off"
      onSubmit={state.onSubmit}
      onChange={({ target, currentTarget }) => {
        const control = target as unknown as Control;
        if (control.form === currentTarget) state.onChange(control);
      }}
      // Emptying a half-typed date is no change to the browser, which gave it as empty all along.
      onKeyUp={({ target }) => {
        const { name, validity } = target as Control;
        if (problem?.fields[name]?.[0] === HALF_TYPED_DAY && !validity.badInput) state.clear(name);
      }}
      {...form}
    >
      {problem?.message && (
        <div data-problem tabIndex={-1}>
          <Notice tone="danger">{problem.message}</Notice>
        </div>
      )}
      {isRestored && <Notice>{RESTORED}</Notice>}
      <IsInForm value>{children}</IsInForm>
    </Root>
  );
}

/** Disabled until the page's script can send the form. */
export function Submit({
  state,
  disabled,
  ...button
}: { state: FormState } & ButtonProps): ReactNode {
  const isHydrated = useHydrated();
  return <Button type="submit" busy={state.busy} disabled={disabled || !isHydrated} {...button} />;
}

interface DialogProps {
  title: string;
  state: FormState;
  submit: string;
  /** Makes the button red, and gives the first focus to the button that cancels. */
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
  const dialog = (
    <Dialog title={title} onClose={onClose} footer={footer} width={520}>
      <Form id={id} name={`dialog ${title}`} state={state}>
        {/* A save closes the dialog, which would take along whatever was typed meanwhile. */}
        <Lock disabled={state.busy}>{children}</Lock>
      </Form>
    </Dialog>
  );
  // Browsers stop a nested form's submit event before React hears it, and post the page away.
  return use(IsInForm) ? createPortal(dialog, document.body) : dialog;
}
