const ZOOM_STEP = 0.12;
const MAX_ZOOM = 3;
const MIN_ZOOM = 0.1;
const SWIPE_TOLERANCE_PX = 50;
export const WHEEL_THROTTLE_MS = 80;
const ROTATION_STEP = 90;

/** Which picture shows, and how. `x` and `y` are its offset from the centre in pixels. */
export interface View {
  index: number;
  zoom: number;
  rotation: number;
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export function viewAt(index: number): View {
  return { index, zoom: 1, rotation: 0, x: 0, y: 0 };
}

/** A new picture starts upright and unzoomed. Without `loop`, an end of the row stays as it is. */
export function step(view: View, by: 1 | -1, count: number, loop: boolean): View {
  const index = loop ? (view.index + by + count) % count : view.index + by;
  return index < 0 || index >= count || index === view.index ? view : viewAt(index);
}

export function zoomTo(view: View, wanted: number): View {
  // Rounded, so that as many steps out as in end at exactly 1.
  const zoom = Math.round(Math.max(MIN_ZOOM, Math.min(MAX_ZOOM, wanted)) * 100) / 100;
  // The offset shrinks with the zoom, and is gone when the whole picture fits again.
  const share = zoom <= 1 || view.zoom <= 1 ? 0 : (zoom - 1) / (view.zoom - 1);
  return { ...view, zoom, x: view.x * share, y: view.y * share };
}

export function zoomBy(view: View, steps: 1 | -1): View {
  return zoomTo(view, view.zoom + steps * ZOOM_STEP);
}

export function rotate(view: View, turns: 1 | -1): View {
  return { ...view, rotation: view.rotation + turns * ROTATION_STEP };
}

/** Moves a zoomed picture, but stops when its edge reaches the edge of the unzoomed picture. */
export function pan(view: View, dx: number, dy: number, picture: Size): View {
  const isSideways = view.rotation % 180 !== 0;
  const within = (offset: number, length: number) => {
    const slack = (Math.max(0, view.zoom - 1) * length) / 2;
    return Math.max(-slack, Math.min(slack, offset));
  };
  return {
    ...view,
    x: within(view.x + dx, isSideways ? picture.height : picture.width),
    y: within(view.y + dy, isSideways ? picture.width : picture.height),
  };
}

/** The step that a drag asks for: a swipe to the left brings the next picture. */
export function swipeOf(dx: number, dy: number): 1 | -1 | null {
  if (Math.abs(dx) <= SWIPE_TOLERANCE_PX || Math.abs(dx) < Math.abs(dy)) return null;
  return dx < 0 ? 1 : -1;
}
