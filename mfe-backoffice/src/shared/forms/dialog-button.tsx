import { Button, type ButtonLook } from '@afiya/shared-ui';
import type { ComponentType, ReactNode } from 'react';
import { useDialog } from './form-drafts';

interface Props<Given> extends ButtonLook {
  label: string;
  /** Tells it from the same button in other rows. */
  about?: string;
  dialog: ComponentType<Given & { onClose(): void }>;
  props: Given;
  when?: boolean;
}

/** Its dialog stays open when the button goes, as it does when a colleague gets there first. */
export function DialogButton<Given extends object>({
  label,
  about,
  dialog: Dialog,
  props,
  when = true,
  variant = 'secondary',
  size,
}: Props<Given>): ReactNode {
  const name = about && `${label}: ${about}`;
  const [isOpen, setOpen] = useDialog(name ?? label);
  return (
    <>
      {when && (
        <Button variant={variant} size={size} aria-label={name} onClick={() => setOpen(true)}>
          {label}
        </Button>
      )}
      {isOpen && <Dialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
