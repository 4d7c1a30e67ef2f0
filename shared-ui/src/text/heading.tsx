import styled from '@emotion/styled';
import { font } from '../tokens/tokens';

const SIZES = {
  display: 'clamp(2.4rem,1.4rem + 4vw,4.4rem)',
  page: 'clamp(1.9rem,1.5rem + 1.7vw,2.9rem)',
  section: 'clamp(1.5rem,1.3rem + 1vw,2.15rem)',
  panel: '1.3rem',
};

/** An `h2` unless `as` says otherwise: the level follows the outline, and `size` the design. */
export const Heading = styled.h2<{ size?: keyof typeof SIZES }>(({ size = 'section' }) => ({
  fontFamily: font.heading,
  fontSize: SIZES[size],
}));
