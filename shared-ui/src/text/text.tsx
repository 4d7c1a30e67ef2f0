import styled from '@emotion/styled';
import { cachedStyles } from '../tokens/cached-styles';
import { color, fontSize } from '../tokens/tokens';

interface TextProps {
  size?: keyof typeof fontSize;
  tone?: 'ink' | 'muted' | 'success' | 'danger';
  strong?: boolean;
}

export const Text = styled.p<TextProps>(
  cachedStyles<TextProps>(['size', 'tone', 'strong'], ({ size, tone, strong }) => ({
    fontSize: size && fontSize[size],
    color: tone && color[tone],
    fontWeight: strong ? 500 : undefined,
  })),
);
