import { arrowRightIcon, color, Heading, Icon, media, radius, Stack, Text } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Campaign } from '../../entities/campaign/campaigns';
import { plainList } from '../../shared/layout/plain-list';
import { ArchedPicture } from '../../shared/pictures/arched-picture';

export type CampaignTile = Campaign & { image: string | null };

const Tiles = styled.ul(plainList, {
  display: 'grid',
  gap: 'clamp(12px,2vw,24px)',
  [media.desktop]: { gridAutoFlow: 'column', gridAutoColumns: '1fr' },
});

const Tile = styled.li<{ ground: string }>(({ ground }) => ({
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
}));

export function CampaignTiles({ campaigns }: { campaigns: CampaignTile[] }): ReactNode {
  return (
    <Tiles>
      {campaigns.map(({ path, name, teaser, ground, image }) => (
        <Tile key={path} ground={ground}>
          <Link to={path}>
            <Stack gap={10}>
              <Heading as="h3" size="panel">
                {name}
              </Heading>
              <Text size="sm">{teaser}</Text>
              <Icon path={arrowRightIcon} color={color.saffron} />
            </Stack>
            <ArchedPicture src={image} tint={0} sizes="180px" />
          </Link>
        </Tile>
      ))}
    </Tiles>
  );
}
