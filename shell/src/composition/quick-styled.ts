import { css, type SerializedStyles } from '@emotion/react';
import styled from '@emotion/styled';

type Styling = (...styles: unknown[]) => unknown;

const isFixed = (style: unknown): boolean =>
  typeof style === 'object' && style
    ? Object.values(style).every(isFixed)
    : typeof style !== 'function';

/** What emotion takes for styles that are already serialised. The work is done at their first use. */
function serialisedOnce(styles: unknown[]): SerializedStyles {
  let kept: SerializedStyles | undefined;
  const read = () => (kept ??= (css as Styling)(...styles) as SerializedStyles);
  return {
    get name() {
      return read().name;
    },
    get styles() {
      return read().styles;
    },
    get next() {
      return read().next;
    },
  };
}

function quickly(...target: Parameters<typeof styled>): Styling {
  const define = styled(...target) as Styling;
  return (...styles) => define(...(isFixed(styles) ? [serialisedOnce(styles)] : styles));
}

/**
 * Emotion's `styled`, as remotes are given it. Emotion turns a component's styles into text and
 * hashes that on every render; here styles that no prop can change go through it once.
 */
export const quickStyled = Object.assign(
  quickly,
  Object.fromEntries(Object.keys(styled).map((tag) => [tag, quickly(tag as 'div')])),
) as unknown as typeof styled;
