import styled from '@emotion/styled';
import { color, fontSize } from '../tokens/tokens';

interface TextProps {
  size?: keyof typeof fontSize;
  tone?: 'ink' | 'muted' | 'success' | 'danger';
  strong?: boolean;
}

export const Text = styled.p<TextProps>(({ size, tone, strong }) => ({
  fontSize: size && fontSize[size],
  color: tone && color[tone],
  fontWeight: strong ? 500 : undefined,
}));
