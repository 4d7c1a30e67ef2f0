import styled from '@emotion/styled';
import type { ComponentProps, ReactNode } from 'react';
import { color } from '../tokens/tokens';

/** Three leaves on a 32 px grid: left, right and the saffron one between them. */
export const brandMarkPaths = [
  'M15 29C6 29 2 23 2 14c8 0 13 6 13 15',
  'M17 29c9 0 13-6 13-15-8 0-13 6-13 15',
  'M16 20c-7-6-6-12 0-18 6 6 7 12 0 18',
] as const;

const AccentPath = styled.path({ fill: color.saffron });

/**
 * The demo's own mark: show it only if the settings have `has_demo_mark`. The side leaves take
 * the text's colour. Each leaf is a `path`, so a loader can move them in turn.
 */
export function BrandMark({
  size = 32,
  ...props
}: ComponentProps<'svg'> & { size?: number }): ReactNode {
  const [left, right, middle] = brandMarkPaths;
  return (
    <svg viewBox="0 0 32 32" width={size} height={size} fill="currentColor" aria-hidden {...props}>
      <path d={left} />
      <AccentPath d={middle} />
      <path d={right} />
    </svg>
  );
}
