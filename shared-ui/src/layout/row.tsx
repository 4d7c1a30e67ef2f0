import styled from '@emotion/styled';

/** Children in a line that wraps; `spread` pushes them to its two ends. */
export const Row = styled.div<{ gap?: number; spread?: boolean }>(({ gap = 12, spread }) => ({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: spread ? 'space-between' : undefined,
  gap,
}));
