import { useSlice } from '@afiya/platform';
import type { ReactNode } from 'react';
import { toastsSlice } from './toaster';

/** With scripts off a toast could never be closed, so it is a bar above the page and covers nothing. */
export function ToastsWithoutScripts(): ReactNode {
  return (
    <noscript>
      {useSlice(toastsSlice).map(({ id, message }) => (
        <p key={id} className="shell-bar shell-warning" role="status" dir="auto">
          {message}
        </p>
      ))}
    </noscript>
  );
}
