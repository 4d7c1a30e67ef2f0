import type { Media } from '@afiya/contracts/catalog/product';
import { color, inlineSign, media, radius, t } from '@afiya/shared-ui';
import { css } from '@emotion/react';
import styled from '@emotion/styled';
import { useRef, useState, type MouseEvent, type ReactNode } from 'react';
import { backingDisc } from '../../shared/pictures/backing-disc';
import { ShopPicture } from '../../shared/pictures/shop-picture';

const Root = styled.div(
  css({
    position: 'relative',
    display: 'grid',
    gridTemplateColumns: 'minmax(0,1fr)',
    gap: 10,
    [media.desktop]: { position: 'sticky', insetBlockStart: 96 },
  }),
);

/** Swipes by scroll snapping, so it needs no script. */
const Track = styled.div(
  css({
    display: 'grid',
    gridAutoFlow: 'column',
    gridAutoColumns: '100%',
    overflowX: 'auto',
    borderRadius: radius.lg,
    scrollSnapType: 'x mandatory',
    scrollbarWidth: 'none',
    '& a': { scrollSnapAlign: 'start', cursor: 'zoom-in' },
    '& span': { inlineSize: '100%', maxBlockSize: 'max(360px,100vh - 310px)', borderRadius: 0 },
    '&:has(:focus-visible)': { outline: `2px solid ${color.green}` },
  }),
);

const Thumbnails = styled.div(
  css({
    display: 'flex',
    gap: 8,
    overflowX: 'auto',
    scrollbarWidth: 'thin',
    '& button': {
      flex: '0 0 clamp(56px,6vw,80px)',
      padding: 0,
      border: '2px solid transparent',
      borderRadius: radius.md + 2,
      background: 'none',
      outlineOffset: -4,
    },
    '& [aria-current=true]': { borderColor: color.green },
  }),
);

const Corner = styled.div(
  css({
    ...backingDisc,
    position: 'absolute',
    insetBlockStart: 12,
    insetInlineEnd: 12,
  }),
);

interface Props {
  pictures: Media[];
  onEnlarge: (event: MouseEvent, index: number) => void;
  /** Drawn over the top corner. */
  children: ReactNode;
}

export function Gallery({ pictures, onEnlarge, children }: Props): ReactNode {
  const track = useRef<HTMLDivElement>(null);
  const [shown, setShown] = useState(0);
  return (
    <Root>
      <Track
        ref={track}
        onScroll={({ currentTarget: { scrollLeft, clientWidth } }) =>
          setShown(Math.round(Math.abs(scrollLeft) / clientWidth))
        }
      >
        {pictures.map(({ url, alt }, index) => (
          <a
            key={url}
            href={url}
            aria-label={t('Enlarge picture {number}: {alt}', { number: index + 1, alt })}
            onClick={(event) => onEnlarge(event, index)}
          >
            <ShopPicture
              src={url}
              alt={alt}
              priority={index === 0}
              sizes="(min-width:1024px) 660px, 92vw"
            />
          </a>
        ))}
        {pictures.length === 0 && <ShopPicture src={null} alt="" sizes="" />}
      </Track>
      {pictures.length > 1 && (
        <Thumbnails>
          {pictures.map(({ url }, index) => (
            <button
              key={url}
              aria-label={t('Show picture {number}', { number: index + 1 })}
              aria-current={index === shown}
              onClick={() =>
                track.current?.scrollTo({ left: index * inlineSign * track.current.clientWidth })
              }
            >
              <ShopPicture src={url} alt="" sizes="80px" />
            </button>
          ))}
        </Thumbnails>
      )}
      <Corner>{children}</Corner>
    </Root>
  );
}
