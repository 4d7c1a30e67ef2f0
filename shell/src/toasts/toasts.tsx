import { useSlice, type ToastPosition } from '@afiya/platform';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useTranslate } from '../language/use-translate';
import { ToastCard } from './toast-card';
import { toastsSlice, type Toast } from './toaster';
import { useTopLayer } from './use-top-layer';

const positionOf = (toast: Toast): ToastPosition => toast.position ?? 'bottom-right';

const Corner = styled.div({
  position: 'fixed',
  insetInline: 16,
  display: 'grid',
  gap: 8,
  maxInlineSize: 400,
  marginInline: 'auto',
  pointerEvents: 'none',
  '&[data-position^=top]': { top: 16 },
  // A page with a bar fixed to the foot of the screen sets this variable to the bar's height.
  '&[data-position^=bottom]': { bottom: 'calc(16px + var(--toast-clearance,0px))' },
  // A dialog's main button is at its foot, and its close button at its head.
  'dialog &[data-position]': { top: 72, bottom: 'auto' },
  '&[data-position$=left]': { marginInlineStart: 0 },
  '&[data-position$=right]': { marginInlineEnd: 0 },
  '[data-toasts] &[data-position]': {
    position: 'static',
    maxInlineSize: 'none',
    padding: 12,
    '& > *': { boxShadow: 'none' },
  },
  '@media print': { display: 'none' },
});

export function Toasts(): ReactNode {
  const toasts = useSlice(toastsSlice);
  const t = useTranslate();
  const layer = useTopLayer();
  if (!layer) return null;

  return createPortal(
    <section aria-label={t('Notifications')} aria-live="polite">
      {[...new Set(toasts.map(positionOf))].map((position) => (
        <Corner key={position} data-position={position}>
          {toasts.map(
            (toast) => positionOf(toast) === position && <ToastCard key={toast.id} toast={toast} />,
          )}
        </Corner>
      ))}
    </section>,
    layer,
  );
}
