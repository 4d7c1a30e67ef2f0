import { useRef, type DOMAttributes, type PointerEvent } from 'react';
import { pan, swipeOf, WHEEL_THROTTLE_MS, zoomBy, zoomTo, type Size, type View } from './zoom-view';

/** A press that moves less than this is a click. */
const CLICK_SLACK_PX = 6;

interface Point {
  x: number;
  y: number;
}

interface Gestures {
  view: View;
  change(update: (view: View) => View): void;
  pictureSize(): Size;
  onSwipe(by: 1 | -1): void;
  onMaskClick(): void;
}

const pointOf = ({ clientX, clientY }: PointerEvent): Point => ({ x: clientX, y: clientY });
const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Handlers for the stage: wheel and pinch zoom, a drag pans when zoomed and swipes when not. */
export function useGestures({
  view,
  change,
  pictureSize,
  onSwipe,
  onMaskClick,
}: Gestures): DOMAttributes<HTMLElement> {
  const pointers = useRef(new Map<number, Point>());
  const press = useRef({ start: { x: 0, y: 0 }, moved: false, onMask: false });
  const pinch = useRef<{ span: number; zoom: number }>(null);
  const lastWheelAt = useRef(-Infinity);

  return {
    onWheel({ deltaY }) {
      if (deltaY === 0 || Date.now() - lastWheelAt.current < WHEEL_THROTTLE_MS) return;
      lastWheelAt.current = Date.now();
      change((now) => zoomBy(now, deltaY < 0 ? 1 : -1));
    },

    onPointerDown(event) {
      const [other] = pointers.current.values();
      const point = pointOf(event);
      pointers.current.set(event.pointerId, point);
      pinch.current = other ? { span: distance(other, point) || 1, zoom: view.zoom } : null;
      press.current = {
        start: point,
        moved: !!other,
        onMask: event.target === event.currentTarget,
      };
    },

    onPointerMove(event) {
      const before = pointers.current.get(event.pointerId);
      if (!before) return;
      const point = pointOf(event);
      pointers.current.set(event.pointerId, point);
      press.current.moved ||= distance(point, press.current.start) > CLICK_SLACK_PX;

      const [first, second] = pointers.current.values();
      if (pinch.current && first && second) {
        const wanted = (pinch.current.zoom * distance(first, second)) / pinch.current.span;
        change((now) => zoomTo(now, wanted));
      } else if (view.zoom > 1) {
        const size = pictureSize();
        change((now) => pan(now, point.x - before.x, point.y - before.y, size));
      }
    },

    onPointerUp(event) {
      if (!pointers.current.delete(event.pointerId) || pinch.current || view.zoom > 1) return;
      const { start } = press.current;
      const swipe = swipeOf(event.clientX - start.x, event.clientY - start.y);
      if (swipe) onSwipe(swipe);
    },

    // This follows a cancelled touch too.
    onPointerLeave: ({ pointerId }) => void pointers.current.delete(pointerId),

    onClick() {
      if (press.current.onMask && !press.current.moved) onMaskClick();
    },
  };
}
