import { color, fontSize, media, radius, shadow } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useEffect, type ReactNode } from 'react';
import { useBlocker } from 'react-router';
import { TAB_BAR_HEIGHT } from '../layout/admin-sections';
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
  '--focus-ring': floats ? color.accentLight : color.green,
  [media.desktop]: { insetBlockEnd: 16 },
}));

/** Asks before a link, the Back button or a closing tab throws away what was typed. */
function useLeavingGuard(isDirty: boolean): void {
  useBlocker(
    ({ currentLocation, nextLocation, historyAction }) =>
      isDirty &&
      nextLocation.pathname !== currentLocation.pathname &&
      // A form replaces its own address once it has created or deleted its subject.
      String(historyAction) !== 'REPLACE' &&
      !confirm('Leave without saving your changes?'),
  );
  useEffect(() => {
    if (!isDirty) return;
    const onUnload = (event: Event): void => event.preventDefault();
    window.addEventListener('beforeunload', onUnload);
    return () => window.removeEventListener('beforeunload', onUnload);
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
