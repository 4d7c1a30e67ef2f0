import type { NavigationItem } from '@afiya/contracts/shell/navigation';
import { color, Container } from '@afiya/shared-ui';
import { css } from '@emotion/react';
import styled from '@emotion/styled';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { useCloseOnNavigation } from '../../shared/use-close-on-navigation';
import { ItemGroup, MenuGroups } from './menu-groups';

/** Hangs from the shell's header, which is positioned. */
const Panel = styled.div(
  css({
    position: 'absolute',
    inset: '100% 0 auto',
    maxBlockSize: 'calc(100dvh - 140px)',
    overflowY: 'auto',
    borderBlock: `1px solid ${color.line}`,
    background: color.ground,
    boxShadow: '0 32px 48px -16px #1a282340',
    animation: 'afiya-enter .18s',
  }),
);

const Columns = styled(Container)({
  '--column': '190px',
  display: 'grid',
  gridTemplateColumns: '1fr',
  gridAutoFlow: 'column',
  gridAutoColumns: 200,
  alignItems: 'start',
  gap: 40,
  paddingBlock: 32,
});

interface Props {
  /** Without one, it lists the catalogue. */
  item?: NavigationItem;
  onClose: () => void;
}

/** Follows the link that opens it. It is not modal, so it closes when attention goes elsewhere. */
export function NavigationPanel({ item, onClose }: Props): ReactNode {
  const panel = useRef<HTMLDivElement>(null);
  useCloseOnNavigation(onClose);

  const onEvent = useEffectEvent((event: Event) => {
    const opener = panel.current?.previousElementSibling as HTMLElement | null;
    if (event instanceof KeyboardEvent) {
      if (event.key !== 'Escape') return;
      opener?.focus();
      return onClose();
    }
    if (![panel.current, opener].some((own) => own?.contains(event.target as Node))) onClose();
  });

  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['keydown', 'pointerdown', 'focusin']) {
      document.addEventListener(type, (event) => onEvent(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);

  return (
    <Panel ref={panel}>
      <Columns>{item ? <ItemGroup item={item} /> : <MenuGroups />}</Columns>
    </Panel>
  );
}
