import styled from '@emotion/styled';
import { Link } from 'react-router';
import { color } from '../tokens/tokens';

export const TextLink = styled(Link)({
  color: color.green,
  fontWeight: 500,
  '&:hover': { textDecorationThickness: 2 },
});
