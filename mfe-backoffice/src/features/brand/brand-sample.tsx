import { pictureAt } from '@afiya/contracts/catalog/pictures';
import type { Theme } from '@afiya/contracts/shell/theme';
import { color, fontSize, radius, Row, Stack } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';

interface Props {
  name: string;
  tagline: string;
  logo: string;
  theme: Theme;
  fonts: { heading: string; body: string };
}

const Root = styled.div<{ palette: Theme; heading: string; body: string }>(
  ({ palette, heading, body }) => ({
    border: `1px solid ${palette.line}`,
    borderRadius: radius.md,
    overflow: 'clip',
    background: palette.ground,
    color: palette.ink,
    fontFamily: body,
    fontSize: fontSize.sm,
    overflowWrap: 'anywhere',
    '& > *': { padding: '14px 16px' },
    '& b': { display: 'block', font: `500 1.35rem/1.2 ${heading}` },
    '& img': { maxInlineSize: 180, maxBlockSize: 40 },
    '& span': {
      padding: '8px 16px',
      borderRadius: radius.pill,
      background: palette.green,
      color: color.surface,
      fontWeight: 500,
    },
    '& span + span': { background: palette.saffron, color: palette.onAccent },
    '& > :first-of-type': { color: palette.green },
    '& > :nth-of-type(2)': {
      paddingBlock: 28,
      background: palette.greenSoft,
      '& p': { color: palette.muted },
    },
    '& > :last-of-type': {
      background: palette.greenDeep,
      color: palette.ground,
      '& b': { color: palette.accentLight },
    },
  }),
);

/** A shop in small, in the look that is being chosen. */
export function BrandSample({ name, tagline, logo, theme, fonts }: Props): ReactNode {
  return (
    <Root
      role="img"
      aria-label="A sample page in these colours and this type"
      palette={theme}
      {...fonts}
    >
      <div>{logo ? <img src={pictureAt(logo, 480)} alt="" /> : <b dir="auto">{name}</b>}</div>
      <Stack gap={10}>
        <b>New this season</b>
        <p>Headings, text and buttons will look like this.</p>
        <Row gap={8}>
          <span>Add to cart</span>
          <span>Save 20%</span>
        </Row>
      </Stack>
      <div>
        <b dir="auto">{name}</b>
        <p dir="auto">{tagline}</p>
      </div>
    </Root>
  );
}
