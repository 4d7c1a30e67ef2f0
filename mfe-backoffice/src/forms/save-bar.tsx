import { color, fontSize, media, radius, shadow } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useEffect, type ReactNode } from 'react';
import { TAB_BAR_HEIGHT } from '../frame/tab-bar';
import { Submit } from './form';
import type { FormState } from './use-form';

const Root = styled.div<{ floats: boolean }>(({ floats }) => ({
  position: floats ? 'sticky' : 'static',
  zIndex: 4,
  insetBlockEnd: TAB_BAR_HEIGHT + 8,
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: 12,
  paddingBlock: 8,
  paddingInline: '22px 8px',
  borderRadius: radius.pill,
  background: floats ? color.greenDeep : color.sand,
  color: floats ? color.ground : color.muted,
  boxShadow: floats ? shadow.floating : 'none',
  fontSize: fontSize.sm,
  '--focus-ring': floats ? color.saffron : color.green,
  [media.desktop]: { insetBlockEnd: 16 },
}));

/** Asks before a link or a closing tab throws away what was typed. */
function useLeavingGuard(isDirty: boolean): void {
  useEffect(() => {
    if (!isDirty) return;
    const onUnload = (event: Event): void => event.preventDefault();
    const onClick = (event: Event): void => {
      // The router marks its own links, which leave without unloading the page.
      const isLeaving = (event.target as Element).closest('a[data-discover]');
      if (isLeaving && !confirm('Leave without saving your changes?')) event.preventDefault();
    };
    window.addEventListener('beforeunload', onUnload);
    document.addEventListener('click', onClick, true);
    return () => {
      window.removeEventListener('beforeunload', onUnload);
      document.removeEventListener('click', onClick, true);
    };
  }, [isDirty]);
}

export function SaveBar({
  state,
  isDirty,
  label = 'Save',
}: {
  state: FormState;
  isDirty: boolean;
  label?: string;
}): ReactNode {
  useLeavingGuard(isDirty);
  return (
    <Root floats={isDirty}>
      <span role="status">{isDirty ? 'Unsaved changes' : 'No changes'}</span>
      <Submit state={state} variant={isDirty ? 'accent' : 'primary'}>
        {label}
      </Submit>
    </Root>
  );
}
