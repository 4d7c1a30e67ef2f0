import { pictureSrcSet } from '@afiya/contracts/catalog/pictures';
import type { Media } from '@afiya/contracts/catalog/product';
import {
  chevronLeftIcon,
  chevronRightIcon,
  closeIcon,
  color,
  fontSize,
  IconButton,
  inlineSign,
  minusIcon,
  Modal,
  plusIcon,
  radius,
  t,
} from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useGestures } from './use-gestures';
import { pan, rotate, step, viewAt, zoomBy, zoomTo, type View } from './zoom-view';

const rotateLeftIcon = 'M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 4v4.5h4.5';
const rotateRightIcon = 'M20 12a8 8 0 1 1-2.5-5.8L20 8.5M20 4v4.5h-4.5';
const KEY_PAN_PX = 60;

/** The step in the row that a step to the right or the left is. */
const towards = (side: 1 | -1) => (side * inlineSign) as 1 | -1;

const Screen = styled(Modal)({
  '--focus-ring': color.accentLight,
  inlineSize: '100%',
  maxInlineSize: 'none',
  blockSize: '100dvh',
  maxBlockSize: 'none',
  padding: 0,
  border: 0,
  overflow: 'hidden',
  background: `linear-gradient(#0007 0 0),${color.greenDeep}`,
  color: color.ground,
  animation: 'afiya-enter .2s',
});

const Stage = styled.div({
  position: 'absolute',
  inset: 0,
  display: 'grid',
  placeItems: 'center',
  touchAction: 'none',
  userSelect: 'none',
  '& img': {
    inlineSize: 'min(100vw - 24px,100dvh - 160px)',
    aspectRatio: '1',
    objectFit: 'contain',
    borderRadius: radius.md,
    background: color.sand,
    cursor: 'grab',
    transition: 'scale .15s,rotate .25s',
  },
});

const Bar = styled.div({
  position: 'absolute',
  display: 'flex',
  alignItems: 'center',
  padding: 2,
  borderRadius: radius.pill,
  background: color.green,
  fontSize: fontSize.sm,
  whiteSpace: 'nowrap',
  '& output': { minInlineSize: 48, textAlign: 'center' },
});

const TopBar = styled(Bar)({ insetBlockStart: 14, insetInlineEnd: 12 });
const BottomBar = styled(Bar)({
  insetBlockEnd: 16,
  insetInline: 0,
  inlineSize: 'fit-content',
  marginInline: 'auto',
});

interface Props {
  pictures: Media[];
  index: number;
  loop?: boolean;
  onClose: () => void;
}

export function Lightbox({ pictures, index, loop = false, onClose }: Props): ReactNode {
  const [view, change] = useState(viewAt(index));
  const image = useRef<HTMLImageElement>(null);
  const picture = pictures[view.index];
  const count = pictures.length;

  const go = (by: 1 | -1) => change((now) => step(now, by, count, loop));
  const pictureSize = () => ({
    width: image.current?.offsetWidth ?? 0,
    height: image.current?.offsetHeight ?? 0,
  });
  const gestures = useGestures({
    view,
    change,
    pictureSize,
    onSwipe: (side) => go(towards(side)),
    onMaskClick: onClose,
  });

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const sideways = (by: 1 | -1): View =>
      event.shiftKey
        ? pan(view, -by * KEY_PAN_PX, 0, pictureSize())
        : step(view, towards(by), count, loop);
    const next = {
      ArrowLeft: sideways(-1),
      ArrowRight: sideways(1),
      ArrowUp: pan(view, 0, KEY_PAN_PX, pictureSize()),
      ArrowDown: pan(view, 0, -KEY_PAN_PX, pictureSize()),
      '+': zoomBy(view, 1),
      '=': zoomBy(view, 1),
      '-': zoomBy(view, -1),
    }[event.key];
    if (!next) return;
    event.preventDefault();
    change(next);
  }

  return (
    <Screen aria-label={t('Product pictures')} onClose={onClose} onKeyDown={onKeyDown}>
      <Stage {...gestures}>
        <img
          key={view.index}
          ref={image}
          srcSet={pictureSrcSet(picture?.url)}
          sizes="200vmin"
          src={picture?.url}
          alt={picture?.alt}
          draggable={false}
          onDoubleClick={() => change(zoomTo(view, view.zoom === 1 ? 2 : 1))}
          // eslint-disable-next-line no-restricted-syntax -- It changes with each move of a finger, and is never rendered on the server.
          style={{
            scale: String(view.zoom),
            rotate: `${view.rotation}deg`,
            translate: `${view.x}px ${view.y}px`,
          }}
        />
      </Stage>
      <TopBar>
        <IconButton
          label={t('Zoom out')}
          icon={minusIcon}
          onClick={() => change(zoomBy(view, -1))}
        />
        <output aria-label={t('Zoom')}>{`${Math.round(view.zoom * 100)}%`}</output>
        <IconButton label={t('Zoom in')} icon={plusIcon} onClick={() => change(zoomBy(view, 1))} />
        <IconButton
          label={t('Rotate left')}
          icon={rotateLeftIcon}
          onClick={() => change(rotate(view, -1))}
        />
        <IconButton
          label={t('Rotate right')}
          icon={rotateRightIcon}
          onClick={() => change(rotate(view, 1))}
        />
        <IconButton label={t('Close')} icon={closeIcon} onClick={onClose} data-autofocus />
      </TopBar>
      {count > 1 && (
        <BottomBar>
          <IconButton label={t('Previous picture')} icon={chevronLeftIcon} onClick={() => go(-1)} />
          <output aria-label={t('Picture')} dir="ltr">{`${view.index + 1} / ${count}`}</output>
          <IconButton label={t('Next picture')} icon={chevronRightIcon} onClick={() => go(1)} />
        </BottomBar>
      )}
    </Screen>
  );
}
