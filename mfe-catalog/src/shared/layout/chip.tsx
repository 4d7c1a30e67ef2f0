import { color, fontSize, radius } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { Link } from 'react-router';

export const chipStyles = {
  display: 'inline-flex',
  alignItems: 'center',
  justifyContent: 'center',
  gap: 8,
  minBlockSize: 40,
  padding: '4px 16px',
  border: `1px solid ${color.line}`,
  borderRadius: radius.pill,
  background: color.surface,
  fontSize: fontSize.sm,
  fontWeight: 450,
  textDecoration: 'none',
  overflowWrap: 'anywhere',
  '&:hover': { borderColor: color.green },
  '&[aria-current]': { borderColor: color.green, background: color.green, color: color.surface },
} as const;

export const Chip = styled(Link)(chipStyles);
