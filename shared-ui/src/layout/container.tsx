import styled from '@emotion/styled';
import { gutter } from '../tokens/tokens';

const WIDTHS = { wide: 1360, medium: 1120, text: 800, form: 520 };

/** Centres a page's content between its side margins. */
export const Container = styled.div<{ measure?: keyof typeof WIDTHS }>(({ measure = 'wide' }) => ({
  inlineSize: '100%',
  maxInlineSize: WIDTHS[measure],
  marginInline: 'auto',
  paddingInline: gutter,
}));
