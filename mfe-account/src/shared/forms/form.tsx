import { Button, media, Notice, type ButtonProps, useHydrated } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useEffect, useRef, type ReactNode } from 'react';
import { useFormDraft } from './form-drafts';
import type { FormState } from './use-form';

type State = Omit<FormState, 'field'>;

const Root = styled.form({ display: 'grid', gridTemplateColumns: 'minmax(0,1fr)', gap: 18 });

/** Two fields side by side, where there is room. */
export const FieldPair = styled.div({
  display: 'grid',
  gap: 18,
  [media.tablet]: { gridTemplateColumns: 'repeat(2,minmax(0,1fr))' },
});

export function Form({
  state,
  label,
  draftName,
  children,
}: {
  state: State;
  label?: string;
  /** Names the form's draft, so that its values survive an expired session. */
  draftName?: string;
  children: ReactNode;
}): ReactNode {
  const ref = useRef<HTMLFormElement>(null);
  const { problem, lines } = state;
  const noteEdit = useFormDraft(ref, draftName);

  useEffect(() => {
    const invalid = problem && ref.current?.querySelector<HTMLElement>('[aria-invalid]');
    if (invalid) invalid.focus();
    else if (problem) ref.current?.firstElementChild?.scrollIntoView({ block: 'center' });
  }, [problem]);

  return (
    // POST, so that a password can never end up in a URL.
    <Root
      ref={ref}
      method="post"
      noValidate
      aria-label={label}
      onSubmit={state.onSubmit}
      onChange={({ target }) => {
        noteEdit();
        state.onEdit(target.getAttribute('name') ?? '');
      }}
    >
      {lines.length > 0 && (
        <Notice tone="danger">
          {lines.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </Notice>
      )}
      {children}
    </Root>
  );
}

/** Disabled until the page's script can send the form. */
export function Submit({ state, ...button }: { state: State } & ButtonProps): ReactNode {
  return (
    <Button
      type="submit"
      disabled={!useHydrated()}
      busy={state.sending === (button.value ?? '')}
      {...button}
    />
  );
}
