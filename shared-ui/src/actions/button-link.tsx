import styled from '@emotion/styled';
import { Link } from 'react-router';
import { ownProps } from '../tokens/own-props';
import { buttonStyles, type ButtonLook } from './button-styles';

/** A router link that looks like a button. */
export const ButtonLink = styled(
  Link,
  ownProps('variant', 'size', 'block'),
)<ButtonLook>(buttonStyles);
