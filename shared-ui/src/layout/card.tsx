import styled from '@emotion/styled';
import { color, radius } from '../tokens/tokens';

export const Card = styled.div<{ tone?: 'surface' | 'sand' }>(({ tone = 'surface' }) => ({
  padding: 'clamp(18px,3vw,28px)',
  border: `1px solid ${tone === 'sand' ? 'transparent' : color.line}`,
  borderRadius: radius.lg,
  background: color[tone],
}));
