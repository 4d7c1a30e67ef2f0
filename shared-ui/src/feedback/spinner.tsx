import styled from '@emotion/styled';

/** Decorative, in the text's size and colour: say what is loading in words beside it. */
export const Spinner = styled.span({
  display: 'inline-block',
  flex: 'none',
  inlineSize: '1.1em',
  blockSize: '1.1em',
  border: '2px solid',
  borderInlineEndColor: 'transparent',
  borderRadius: '50%',
  animation: 'afiya-spin .75s linear infinite',
});
