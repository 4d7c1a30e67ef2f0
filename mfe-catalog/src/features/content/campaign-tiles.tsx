import { arrowRightIcon, color, Heading, Icon, media, radius, Stack, Text } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { plainList } from '../../shared/layout/plain-list';
import { ArchedPicture } from '../../shared/pictures/arched-picture';
import type { FilledSection } from './fill-sections';
import { DARK_GROUNDS } from './grounds';

const GROUNDS = [DARK_GROUNDS.earth, DARK_GROUNDS.slate, DARK_GROUNDS.deep];

const Tiles = styled.ul(plainList, {
  display: 'grid',
  gap: 'clamp(12px,2vw,24px)',
  [media.desktop]: { gridAutoFlow: 'column', gridAutoColumns: '1fr' },
});

const Tile = styled.li<{ ground?: string }>(({ ground }) => ({
  display: 'grid',
  '& a': {
    display: 'grid',
    gridTemplateColumns: '1fr min(38%,150px)',
    alignItems: 'center',
    gap: 16,
    padding: 24,
    borderRadius: radius.lg,
    background: ground,
    color: color.ground,
    textDecoration: 'none',
  },
  '& a > div > svg': { color: color.accentLight },
}));

export function CampaignTiles({
  section: { links, pictures },
}: {
  section: FilledSection;
}): ReactNode {
  return (
    <Tiles>
      {links.map(({ to, label, text }, place) => (
        <Tile key={to} ground={GROUNDS[place % GROUNDS.length]}>
          <Link to={to}>
            <Stack gap={10}>
              <Heading as="h3" size="panel">
                {label}
              </Heading>
              <Text size="sm">{text}</Text>
              <Icon path={arrowRightIcon} />
            </Stack>
            <ArchedPicture src={pictures[place]} tint={0} sizes="180px" />
          </Link>
        </Tile>
      ))}
    </Tiles>
  );
}
