import { t } from '@afiya/contracts/i18n/translate';
import styled from '@emotion/styled';
import { useId, type ReactNode } from 'react';
import { IconButton } from '../actions/icon-button';
import { closeIcon } from '../icons/paths';
import { color, shadow } from '../tokens/tokens';
import { Modal } from './modal';

// A phone on its side has no room to keep a footer in view, so there the whole sheet scrolls.
const SHORT_SCREEN = '@media (max-height:480px)';

const Root = styled(Modal)({
  maxInlineSize: '100%',
  padding: 0,
  border: 0,
  background: color.ground,
  color: color.ink,
  boxShadow: shadow.floating,
  textAlign: 'start',
  animation: 'afiya-enter .28s cubic-bezier(.2,.8,.2,1)',
  '&[open]': { display: 'flex', flexDirection: 'column' },
  [SHORT_SCREEN]: { overflowY: 'auto', overscrollBehavior: 'contain' },
  '&::backdrop': { background: color.scrim, animation: 'afiya-enter .28s', '--enter-from': '0 0' },
});

const Head = styled.div({
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  paddingBlock: 12,
  paddingInline: '20px 10px',
  borderBlockEnd: `1px solid ${color.line}`,
  '& h2': { minInlineSize: 0, fontSize: '1.35rem' },
});

const Body = styled.div({
  position: 'relative',
  flex: '1 1 auto',
  padding: 20,
  overflowY: 'auto',
  overscrollBehavior: 'contain',
  [SHORT_SCREEN]: { flexShrink: 0, overflowY: 'visible' },
});

/** The shell shows toasts here while the sheet is open, where they take room and cover nothing. */
const Toasts = styled.div({ flex: 'none', maxBlockSize: '30dvh', overflowY: 'auto' });

const Foot = styled.div({
  padding: '16px 20px max(16px,env(safe-area-inset-bottom))',
  borderBlockStart: `1px solid ${color.line}`,
  background: color.surface,
});

export interface SheetProps {
  /** Nothing is rendered while it is false. Leave it out to open by mounting. */
  open?: boolean;
  onClose: () => void;
  title: ReactNode;
  children: ReactNode;
  /** Stays in view while the children scroll, except on a very short screen. */
  footer?: ReactNode;
  className?: string;
}

/** What Dialog and Drawer share; they differ only in where they sit. */
export function Sheet({ open = true, title, children, footer, ...modal }: SheetProps): ReactNode {
  const titleId = useId();
  if (!open) return null;
  return (
    <Root aria-labelledby={titleId} {...modal}>
      <Head>
        <h2 id={titleId}>{title}</h2>
        <IconButton label={t('Close')} icon={closeIcon} onClick={() => modal.onClose()} />
      </Head>
      <Body>{children}</Body>
      <Toasts data-toasts />
      {footer && <Foot>{footer}</Foot>}
    </Root>
  );
}
