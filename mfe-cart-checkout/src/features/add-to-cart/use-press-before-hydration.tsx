import { color, radius, shadow } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import {
  useEffect,
  useEffectEvent,
  useId,
  useRef,
  type ComponentProps,
  type ReactNode,
} from 'react';

const Note = styled.span({
  display: 'none',
  inset: 'auto 0 120px',
  padding: '12px 24px',
  border: 0,
  borderRadius: radius.pill,
  background: color.green,
  color: color.surface,
  boxShadow: shadow.floating,
  '&:popover-open': { display: 'block' },
});

/**
 * Keeps a press that comes before the page's scripts. The browser alone opens a popover, which
 * tells the shopper to wait and remembers the press until it can be acted on.
 */
export function usePressBeforeHydration(
  onPress: () => void,
): [ComponentProps<'button'>, ReactNode] {
  const id = useId();
  const note = useRef<HTMLSpanElement>(null);
  const replay = useEffectEvent(onPress);

  useEffect(() => {
    const popover = note.current;
    if (!popover?.hidePopover || !popover.matches(':popover-open')) return;
    popover.hidePopover?.();
    replay();
  }, []);

  return [
    {
      popoverTarget: id,
      popoverTargetAction: 'show',
      onClick(event) {
        event.preventDefault();
        onPress();
      },
    },
    <Note id={id} ref={note} popover="manual">
      One moment…<noscript> Ordering needs JavaScript.</noscript>
    </Note>,
  ];
}
