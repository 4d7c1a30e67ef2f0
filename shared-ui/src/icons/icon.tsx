import type { ComponentProps, ReactNode } from 'react';
import { arrowLeftIcon, arrowRightIcon, chevronLeftIcon, chevronRightIcon } from './paths';

export interface IconProps extends ComponentProps<'svg'> {
  /** One of `./paths`, or any path drawn on a 24 px grid. */
  path: string;
  size?: number;
}

/** They point along a line of text, so an Arabic page turns them round. */
const MIRRORED = [arrowLeftIcon, arrowRightIcon, chevronLeftIcon, chevronRightIcon];

/** Decorative: the text or the label beside it carries the meaning. */
export function Icon({ path, size = 20, ...props }: IconProps): ReactNode {
  return (
    <svg
      viewBox="0 0 24 24"
      width={size}
      height={size}
      fill="none"
      stroke="currentColor"
      strokeWidth={1.6}
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden
      data-mirrored={MIRRORED.includes(path) || undefined}
      {...props}
    >
      <path d={path} />
    </svg>
  );
}
