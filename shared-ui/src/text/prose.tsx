import { css } from '@emotion/react';
import styled from '@emotion/styled';
import { color, font, fontSize, radius } from '../tokens/tokens';

/** Running text whose markup is someone else's: a policy, or a merchant's description. */
export const Prose = styled.div(
  css({
    lineHeight: 1.7,
    overflowWrap: 'anywhere',
    '& :is(p,ul,ol,table,blockquote,img,hr)': { marginBlock: '0 1em' },
    '& :is(h1,h2)': { marginBlock: '1.5em .5em', fontSize: '1.5em' },
    '& :is(h3,h4,h5,h6)': { marginBlock: '1.4em .4em', font: `550 1em/1.4 ${font.body}` },
    '& > :not(* + *)': { marginBlockStart: 0 },
    '& > :last-child, & :is(li,th,td) > p': { marginBlockEnd: 0 },
    '& :is(p,li):empty': { display: 'none' },
    '& :is(ul,ol)': { paddingInlineStart: '1.25em' },
    '& li': { marginBlock: '.3em' },
    '& a': { color: color.green, fontWeight: 450 },
    '& img': { blockSize: 'auto', borderRadius: radius.md },
    '& pre': { whiteSpace: 'pre-wrap' },
    '& hr': { border: 0, borderBlockStart: `1px solid ${color.line}` },
    '& blockquote': { paddingInlineStart: 16, borderInlineStart: `3px solid ${color.saffron}` },
    '& [data-table]': { contain: 'inline-size', overflowX: 'auto', overflowWrap: 'normal' },
    '& table': { inlineSize: '100%', borderCollapse: 'collapse', fontSize: fontSize.sm },
    '& :is(th,td)': { padding: 8, borderBlockEnd: `1px solid ${color.line}`, textAlign: 'start' },
  }),
);
