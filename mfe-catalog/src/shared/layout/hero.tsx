import { color, Eyebrow, Heading, inlineSign, media, Row, Stack } from '@afiya/shared-ui';
import { css } from '@emotion/react';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { ArchedPicture } from '../pictures/arched-picture';

const Panel = styled.div<{ ground: string }>(({ ground }) => ({
  '--focus-ring': color.saffron,
  display: 'grid',
  alignItems: 'center',
  gap: 'clamp(32px,4vw,48px)',
  padding: 'clamp(28px,5vw,72px) clamp(20px,4.5vw,64px)',
  borderRadius: 28,
  background: `radial-gradient(circle at ${50 + 28 * inlineSign}% 110%,#e9b04b47,#0000 55%),${ground}`,
  color: color.ground,
  [media.desktop]: { gridTemplateColumns: '1fr 1.1fr', minBlockSize: 540 },
  '& p': { maxInlineSize: '30em' },
  '& p:has(+ h1)': { color: color.saffron },
  '& h1 + p': { fontSize: 'clamp(1rem,2vw,1.125rem)', opacity: 0.9 },
}));

const Arcade = styled.div(
  css({
    display: 'grid',
    gridTemplateColumns: 'minmax(0,1fr) minmax(0,1.4fr) minmax(0,1fr)',
    alignItems: 'end',
    gap: 'clamp(8px,1vw,14px)',
    '& > span': { aspectRatio: '3/5', borderRadius: '50% 50% 10px 10px / 30% 30% 10px 10px' },
    '&& img[src$=".svg"]': { paddingBlockStart: '34%', objectFit: 'cover' },
  }),
);

interface Props {
  eyebrow: string;
  title: string;
  lead: string;
  /** Up to three. */
  pictures: (string | null)[];
  /** A dark colour. */
  ground?: string;
  children?: ReactNode;
}

export function Hero({
  eyebrow,
  title,
  lead,
  pictures,
  ground = color.green,
  children,
}: Props): ReactNode {
  return (
    <Panel ground={ground}>
      <Stack gap={20}>
        <Eyebrow>{eyebrow}</Eyebrow>
        <Heading as="h1" size="display">
          {title}
        </Heading>
        <p>{lead}</p>
        {children && <Row gap={20}>{children}</Row>}
      </Stack>
      <Arcade>
        {[1, 0, 2].map((place) => (
          <ArchedPicture
            key={place}
            src={pictures[place]}
            tint={place}
            priority
            sizes="(min-width:1024px) 320px, 40vw"
          />
        ))}
      </Arcade>
    </Panel>
  );
}
