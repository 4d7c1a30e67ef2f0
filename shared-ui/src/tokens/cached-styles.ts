import { css, type SerializedStyles } from '@emotion/react';
import type { CSSObject } from '@emotion/styled';

/**
 * Emotion turns an object into CSS at every render. This does so once for each set of values of the
 * named props, which must be all that the styles depend on, and have few values.
 */
export function cachedStyles<Props>(
  names: readonly (keyof Props)[],
  stylesFor: (props: Props) => CSSObject,
): (props: Props) => SerializedStyles {
  const known = new Map<string, SerializedStyles>();
  return (props) => {
    const key = names.map((name) => props[name]).join();
    const styles = known.get(key) ?? css(stylesFor(props));
    known.set(key, styles);
    return styles;
  };
}
