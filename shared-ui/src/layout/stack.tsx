import styled from '@emotion/styled';

/** Children in a column, `gap` pixels apart. */
export const Stack = styled.div<{ gap?: number }>(({ gap = 16 }) => ({
  display: 'grid',
  gridTemplateColumns: 'minmax(0,1fr)',
  alignContent: 'start',
  gap,
}));
