import {
  Bdi,
  ButtonLink,
  Eyebrow,
  Heading,
  languageOfText,
  media,
  Stack,
  Text,
} from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Photograph, PHOTOGRAPH_SIZES } from '../../shared/pictures/photograph';
import type { FilledSection } from './fill-sections';

const Root = styled.section<{ isTextFirst: boolean }>(({ isTextFirst }) => ({
  display: 'grid',
  gridTemplateColumns: 'minmax(0,1fr)',
  alignItems: 'center',
  gap: 'clamp(24px,5vw,72px)',
  overflowWrap: 'anywhere',
  '& > div': { justifyItems: 'start', maxInlineSize: '34em', whiteSpace: 'pre-line' },
  [media.tablet]: { gridTemplateColumns: '1fr 1fr', '& > span': { order: isTextFirst ? 1 : 0 } },
}));

export function PictureWithText({ section }: { section: FilledSection }): ReactNode {
  const {
    look,
    eyebrow,
    title,
    text,
    picture,
    links: [button],
  } = section;
  return (
    <Root isTextFirst={look === 'text_first'} aria-label={title}>
      <Photograph src={picture?.url} alt={picture?.alt ?? ''} sizes={PHOTOGRAPH_SIZES} />
      <Stack gap={16}>
        {eyebrow && <Eyebrow {...languageOfText(eyebrow)}>{eyebrow}</Eyebrow>}
        <Heading {...languageOfText(title)}>{title}</Heading>
        {text && (
          <Text tone="muted" {...languageOfText(text)}>
            {text}
          </Text>
        )}
        {button && (
          <ButtonLink to={button.to} variant="secondary">
            <Bdi>{button.label}</Bdi>
          </ButtonLink>
        )}
      </Stack>
    </Root>
  );
}
