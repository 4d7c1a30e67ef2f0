import type { TextPart } from '@afiya/contracts/catalog/pages';
import {
  color,
  font,
  fontSize,
  Heading,
  languageOfText,
  media,
  Prose,
  radius,
} from '@afiya/shared-ui';
import styled, { type CSSObject } from '@emotion/styled';
import type { ReactNode } from 'react';

const LAYOUTS = {
  /** Numbered stops along a line. */
  timeline: {
    counterReset: 'stop',
    [media.tablet]: { gridTemplateColumns: 'repeat(auto-fill,minmax(260px,1fr))', gap: '40px 0' },
    '& section': {
      position: 'relative',
      marginInlineStart: 20,
      paddingBlock: '6px 28px',
      paddingInlineStart: 36,
      borderInlineStart: `1px solid ${color.saffron}`,
      '&:last-of-type': { borderColor: 'transparent', paddingBlockEnd: 0 },
      '&::before': {
        content: 'counter(stop)',
        counterIncrement: 'stop',
        position: 'absolute',
        insetBlockStart: 0,
        insetInlineStart: -20,
        inlineSize: 40,
        borderRadius: '50%',
        background: color.saffron,
        color: color.onAccent,
        font: `500 1.15rem/40px ${font.heading}`,
        textAlign: 'center',
      },
      [media.tablet]: {
        margin: '20px 0 0',
        paddingBlock: '36px 0',
        paddingInline: '0 32px',
        border: 0,
        borderBlockStart: `1px solid ${color.saffron}`,
        '&::before': { insetBlockStart: -20, insetInlineStart: 0 },
      },
    },
  },
  panels: {
    gap: 'clamp(12px,2vw,24px)',
    [media.tablet]: { gridTemplateColumns: '1fr 1fr' },
    '& section': {
      padding: 'clamp(24px,3.5vw,44px)',
      borderRadius: radius.lg,
      background: color.sand,
    },
    '& section:is(:nth-of-type(4n+2),:nth-of-type(4n+3))': { background: color.greenSoft },
    '& h2': { fontSize: '1.6rem' },
  },
  columns: {
    gap: 'clamp(28px,4vw,56px)',
    [media.desktop]: { gridAutoFlow: 'column', gridAutoColumns: '1fr' },
    '& section': { paddingBlockStart: 20, borderBlockStart: `2px solid ${color.green}` },
    '& h2': { fontSize: '1.6rem' },
  },
  plain: { gap: 36, maxInlineSize: 720, '& h2': { fontSize: '1.5rem' } },
  small: { color: color.muted, fontSize: fontSize.sm },
} satisfies Record<string, CSSObject>;

const Root = styled.div<{ look: string }>(({ look }) => [
  {
    display: 'grid',
    gridTemplateColumns: 'minmax(0,1fr)',
    '& section > h2': { marginBlockEnd: 10 },
  },
  LAYOUTS[look as keyof typeof LAYOUTS],
]);

export function TextParts({ parts, look }: { parts: TextPart[]; look: string }): ReactNode {
  return (
    <Root look={look}>
      {parts.map(({ id, heading, html }) => (
        <section
          key={id}
          id={heading ? id : undefined}
          {...languageOfText(heading + html.replace(/<[^>]*>|&\w+;/g, ''))}
        >
          {heading && <Heading size="panel">{heading}</Heading>}
          <Prose dangerouslySetInnerHTML={{ __html: html }} />
        </section>
      ))}
    </Root>
  );
}
