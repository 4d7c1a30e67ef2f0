import {
  Bdi,
  ButtonLink,
  color,
  Eyebrow,
  Heading,
  inlineSign,
  languageOfText,
  media,
  Row,
  Stack,
} from '@afiya/shared-ui';
import { css } from '@emotion/react';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { ArchedPicture } from '../../shared/pictures/arched-picture';
import { Photograph, PHOTOGRAPH_SIZES } from '../../shared/pictures/photograph';
import type { FilledSection } from './fill-sections';
import { DARK_GROUNDS } from './grounds';

const Panel = styled.div<{ look: string }>(({ look }) => {
  const dark = DARK_GROUNDS[look];
  // Only the merchant's own colours are known to suit the accent as text.
  const accent = look === 'primary' || look === 'deep' ? color.accentLight : color.saffronSoft;
  const glow = `color-mix(in srgb,${color.saffron} 28%,#0000)`;
  return {
    ...(dark && { '--focus-ring': accent }),
    display: 'grid',
    gridTemplateColumns: 'minmax(0,1fr)',
    alignItems: 'center',
    gap: 'clamp(32px,4vw,48px)',
    padding: 'clamp(28px,5vw,72px) clamp(20px,4.5vw,64px)',
    overflow: 'hidden',
    overflowWrap: 'anywhere',
    borderRadius: 28,
    background: dark ?? color.sand,
    backgroundImage: `radial-gradient(circle at ${50 + 28 * inlineSign}% 110%,${glow},#0000 55%)`,
    color: dark ? color.ground : color.ink,
    [media.desktop]: {
      '&:has(> div + *)': { gridTemplateColumns: '1fr 1.1fr', minBlockSize: 540 },
    },
    // Padding follows a text's own direction, so one in the other language lines up with its heading.
    '& p': { paddingInlineEnd: 'max(0px,100% - 30em)' },
    '& p:has(+ :is(h1,h2))': { color: dark ? accent : color.green },
    '& :is(h1,h2) + p': { fontSize: 'clamp(1rem,2vw,1.125rem)' },
  };
});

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

/** Reaches the panel's edges. Text never lies on it, so no picture can spoil the contrast. */
const Bleeding = styled(Photograph)({
  marginBlockEnd: 'clamp(-72px,-5vw,-28px)',
  marginInline: 'clamp(-64px,-4.5vw,-20px)',
  inlineSize: 'auto',
  borderRadius: 0,
  [media.desktop]: {
    alignSelf: 'stretch',
    aspectRatio: 'auto',
    marginBlockStart: 'clamp(-72px,-5vw,-28px)',
    marginInlineStart: 0,
  },
});

/** The first one holds the page's main heading, and its pictures load before all others. */
export function Hero({
  section,
  isFirst,
}: {
  section: FilledSection;
  isFirst?: boolean;
}): ReactNode {
  const {
    look,
    eyebrow,
    title,
    text,
    picture,
    pictures,
    links: [button],
  } = section;
  return (
    <Panel look={look}>
      <Stack gap={20}>
        {eyebrow && <Eyebrow {...languageOfText(eyebrow)}>{eyebrow}</Eyebrow>}
        <Heading as={isFirst ? 'h1' : 'h2'} size="display" {...languageOfText(title)}>
          {title}
        </Heading>
        {text && <p {...languageOfText(text)}>{text}</p>}
        {button && (
          <Row>
            <ButtonLink to={button.to} variant={look === 'light' ? 'primary' : 'accent'} size="lg">
              <Bdi>{button.label}</Bdi>
            </ButtonLink>
          </Row>
        )}
      </Stack>
      {picture && (
        <Bleeding src={picture.url} alt={picture.alt} priority={isFirst} sizes={PHOTOGRAPH_SIZES} />
      )}
      {pictures.some(Boolean) && (
        <Arcade>
          {[1, 0, 2].map((place) => (
            <ArchedPicture
              key={place}
              src={pictures[place] ?? pictures[0]}
              tint={place}
              priority={isFirst}
              sizes="(min-width:1024px) 320px, 40vw"
            />
          ))}
        </Arcade>
      )}
    </Panel>
  );
}
