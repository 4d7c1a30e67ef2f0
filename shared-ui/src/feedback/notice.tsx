import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Icon } from '../icons/icon';
import { alertIcon, checkCircleIcon, infoIcon } from '../icons/paths';
import { color, fontSize, radius } from '../tokens/tokens';

const TONES = {
  info: [color.infoSoft, color.info, infoIcon],
  success: [color.greenSoft, color.success, checkCircleIcon],
  warning: [color.saffronSoft, color.saffronInk, alertIcon],
  danger: [color.dangerSoft, color.danger, alertIcon],
} as const;

type Tone = keyof typeof TONES;

const Root = styled.div<{ tone: Tone }>(({ tone }) => ({
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0,1fr)',
  gap: 10,
  padding: '12px 16px',
  borderRadius: radius.md,
  background: TONES[tone][0],
  color: TONES[tone][1],
  fontSize: fontSize.sm,
  fontWeight: 400,
}));

export interface NoticeProps {
  tone?: Tone;
  children: ReactNode;
  className?: string;
}

/** A message in the page. Screen readers announce it, and a `danger` one at once. */
export function Notice({ tone = 'info', children, className }: NoticeProps): ReactNode {
  return (
    <Root tone={tone} role={tone === 'danger' ? 'alert' : 'status'} className={className}>
      <Icon path={TONES[tone][2]} />
      <div>{children}</div>
    </Root>
  );
}
