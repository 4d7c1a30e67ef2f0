import { useLayoutEffect, useRef, type ComponentProps, type ReactNode } from 'react';

export interface ModalProps extends Omit<ComponentProps<'dialog'>, 'onClose' | 'open' | 'ref'> {
  onClose: () => void;
}

/**
 * An unstyled modal `<dialog>`, open while it is mounted. The browser traps the focus, handles
 * Escape and gives the focus back. An element marked `data-autofocus` gets it first.
 */
export function Modal({ onClose, ...props }: ModalProps): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  // A drag that starts inside, such as selecting text, also ends in a click on the backdrop.
  const pressedBackdrop = useRef(false);

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      onClose={({ target, currentTarget }) => {
        if (target === currentTarget && !currentTarget.open) onClose();
      }}
      onPointerDown={({ target, currentTarget }) => {
        pressedBackdrop.current = target === currentTarget;
      }}
      onClick={({ target, currentTarget }) => {
        if (target === currentTarget && pressedBackdrop.current) onClose();
      }}
      {...props}
    />
  );
}
