import { cardPurchase, cardWishlist } from '@afiya/contracts/catalog/slots';
import { Slot } from '@afiya/platform';
import { Badge, Bdi, color, Eyebrow, font, Price, Row, Stars, t, Text } from '@afiya/shared-ui';
import { css } from '@emotion/react';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { backingDisc } from '../../shared/pictures/backing-disc';
import { ShopPicture } from '../../shared/pictures/shop-picture';
import type { Card } from './card-data';
import { OfferBadges } from './offer-badges';

const Root = styled.li(
  css({
    position: 'relative',
    display: 'flex',
    flexDirection: 'column',
    gap: 2,
    '& h3': {
      font: `450 1rem/1.35 ${font.body}`,
      letterSpacing: 0,
      textWrap: 'wrap',
    },
    // The name's link covers the card, under the two buttons.
    '& h3 a': {
      textDecoration: 'none',
      '&::after': { content: '""', position: 'absolute', inset: 0 },
    },
    '& h3 a:hover': { color: color.green, textDecoration: 'underline' },
    '& img': { transition: 'scale .4s' },
    '&:hover img': { scale: '1.04' },
  }),
);

/** Shown first, but placed after the name for screen readers and the keyboard. */
const Top = styled.div(
  css({
    position: 'relative',
    order: -1,
    marginBlockEnd: 10,
    pointerEvents: 'none',
    '&[data-sold-out] img': { opacity: 0.55 },
    '& > div': { position: 'absolute' },
  }),
);

const Badges = styled.div(
  css({
    display: 'grid',
    justifyItems: 'start',
    gap: 4,
    margin: 10,
    insetBlockStart: 0,
  }),
);

const corner = { insetInlineEnd: 4, '& > *': { pointerEvents: 'auto' } } as const;
const TopCorner = styled.div(css({ ...backingDisc, top: 4, ...corner }));
const BottomCorner = styled.div(css({ bottom: 4, ...corner }));

const CardPrice = styled(Price)(css({ marginBlockStart: 4 }));

export function ProductCard({ card, priority }: { card: Card; priority?: boolean }): ReactNode {
  const { offer, rating, soldOut } = card;
  return (
    <Root>
      <Eyebrow>
        <Bdi>{offer.product.brand_name}</Bdi>
      </Eyebrow>
      <h3>
        <Link to={card.path}>
          <Bdi>{offer.product.name}</Bdi>
        </Link>
      </h3>
      {card.detail && (
        <Text size="sm" tone="muted">
          <Bdi>{card.detail}</Bdi>
        </Text>
      )}
      {rating && (
        <Row gap={6}>
          <Stars value={rating.average} size={14} />
          <Text size="xs" tone="muted">{`(${rating.count})`}</Text>
        </Row>
      )}
      <CardPrice amount={card.price} former={card.former} />
      <Top data-sold-out={soldOut || undefined}>
        <ShopPicture
          src={card.image}
          alt=""
          priority={priority}
          sizes="(min-width:1024px) 300px, 46vw"
        />
        <Badges>{soldOut ? <Badge>{t('Out of stock')}</Badge> : <OfferBadges {...card} />}</Badges>
        <TopCorner>
          <Slot slot={cardWishlist} props={offer} />
        </TopCorner>
        {!soldOut && (
          <BottomCorner>
            <Slot slot={cardPurchase} props={offer} />
          </BottomCorner>
        )}
      </Top>
    </Root>
  );
}
