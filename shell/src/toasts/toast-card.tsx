import { directionOf } from '@afiya/contracts/i18n/locale';
import { useHost, type ToastType } from '@afiya/platform';
import {
  alertIcon,
  checkCircleIcon,
  closeIcon,
  color,
  fontSize,
  Icon,
  IconButton,
  infoIcon,
  bellIcon,
  radius,
  shadow,
} from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useTranslate } from '../language/use-translate';
import type { Toast } from './toaster';
import { useCountdown } from './use-countdown';

const TIMEOUT_MS = 10_000;

const LOOKS: Record<ToastType, readonly [icon: string, tint: string]> = {
  theme: [bellIcon, color.green],
  success: [checkCircleIcon, color.success],
  danger: [alertIcon, color.danger],
  info: [infoIcon, color.info],
  warning: [alertIcon, color.saffronInk],
};

const Root = styled.div<{ tint: string }>(({ tint }) => ({
  display: 'flex',
  alignItems: 'center',
  gap: 12,
  minBlockSize: 56,
  paddingBlock: 4,
  paddingInline: '16px 6px',
  border: `1px solid ${color.line}`,
  borderRadius: radius.md,
  background: color.surface,
  boxShadow: shadow.floating,
  color: color.ink,
  fontSize: fontSize.sm,
  pointerEvents: 'auto',
  '--enter-from': '0 12px',
  animation: 'afiya-enter .25s',
  '& > svg': { flex: 'none', color: tint },
  '& > div': { flex: 1, minInlineSize: 0, paddingBlock: 8 },
  '& > div > :is(a,button)': {
    display: 'inline-block',
    marginInlineEnd: 16,
    padding: '3px 0',
    border: 0,
    background: 'none',
    color: color.green,
    fontWeight: 500,
    textDecoration: 'underline',
  },
}));

export function ToastCard({ toast }: { readonly toast: Toast }): ReactNode {
  const { id, type = 'theme', timeout = TIMEOUT_MS, title, message, action, link } = toast;
  const { icon = true, closeButton = true, pauseOnHover = true, persistent } = toast;
  const t = useTranslate();
  const toaster = useHost().toast;
  const dismiss = (): void => toaster.dismiss(id);
  const [isHovered, setHovered] = useState(false);
  const [hasFocus, setFocus] = useState(false);
  useCountdown(timeout, !persistent && !hasFocus && !(isHovered && pauseOnHover), dismiss);
  // A remote may be newer than this shell, and know of more types.
  const [path, tint] = LOOKS[type] ?? LOOKS.theme;

  return (
    <Root
      role={type === 'danger' ? 'alert' : 'status'}
      data-type={type}
      tint={tint}
      onPointerEnter={() => setHovered(true)}
      onPointerLeave={() => setHovered(false)}
      onFocus={() => setFocus(true)}
      onBlur={() => setFocus(false)}
    >
      {icon && <Icon path={path} size={22} />}
      <div lang={toast.lang} dir={toast.lang && directionOf(toast.lang)}>
        {title && <strong>{title}</strong>}
        <p>{message}</p>
        {action && (
          <button
            type="button"
            onClick={() => {
              dismiss();
              action.run();
            }}
          >
            {action.label}
          </button>
        )}
        {link && (
          <Link to={link.to} onClick={dismiss}>
            {link.label}
          </Link>
        )}
      </div>
      {closeButton && <IconButton label={t('Dismiss')} icon={closeIcon} onClick={dismiss} />}
    </Root>
  );
}
