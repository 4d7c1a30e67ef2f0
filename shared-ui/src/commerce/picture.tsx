import { css } from '@emotion/react';
import styled from '@emotion/styled';
import { useState, type ReactNode } from 'react';
import { Icon } from '../icons/icon';
import { boxIcon } from '../icons/paths';
import { color, radius } from '../tokens/tokens';

const Frame = styled.span(
  css({
    display: 'grid',
    gridTemplate: 'minmax(0,1fr)/minmax(0,1fr)',
    placeItems: 'center',
    aspectRatio: '1',
    overflow: 'hidden',
    borderRadius: radius.md,
    background: color.sand,

    '& img': {
      inlineSize: '100%',
      blockSize: '100%',
      objectFit: 'contain',
    },
    // Multiplying turns a photograph's white backdrop into the frame's colour.
    '& img:not([src$=".svg"])': { mixBlendMode: 'multiply' },
    '& > svg': {
      inlineSize: '44%',
      blockSize: 'auto',
      padding: '10%',
      borderRadius: '50%',
      background: color.ground,
      color: color.green,
      opacity: 0.45,
      strokeWidth: 1,
    },
  }),
);

export interface PictureProps {
  src: string | null | undefined;
  /** Empty when the text beside the picture already names it. */
  alt: string;
  srcSet?: string;
  sizes?: string;
  /** For the page's main picture, which then loads first. Others wait until they are near. */
  priority?: boolean;
  className?: string;
}

/** A square as wide as its parent. A missing or broken picture shows a plain box instead. */
export function Picture({ src, priority, className, ...image }: PictureProps): ReactNode {
  const [broken, setBroken] = useState<string>();
  return (
    <Frame className={className}>
      {src && src !== broken ? (
        <img
          loading={priority ? 'eager' : 'lazy'}
          fetchPriority={priority ? 'high' : undefined}
          {...image}
          src={src}
          onError={() => setBroken(src)}
        />
      ) : (
        <Icon path={boxIcon} />
      )}
    </Frame>
  );
}
