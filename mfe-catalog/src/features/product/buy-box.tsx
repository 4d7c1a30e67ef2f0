import {
  productLending,
  productPurchase,
  productSoldOut,
  productSubscribe,
  type ProductOffer,
} from '@afiya/contracts/catalog/slots';
import { Slot } from '@afiya/platform';
import {
  Bdi,
  Eyebrow,
  Heading,
  languageOfText,
  Price,
  Row,
  Stack,
  Stars,
  t,
  Text,
} from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { OfferBadges } from '../../entities/product/offer-badges';
import { BuyBar } from './buy-bar';
import type { ProductView } from './load-product';
import type { Choice } from './variant-choice';
import { VariantPicker } from './variant-picker';

const Name = styled(Heading)({
  fontSize: 'clamp(1.7rem,1.3rem + 1.6vw,2.6rem)',
});
const LargePrice = styled(Price)({ fontSize: '1.6rem' });
// Escaped, since one character beyond Latin-1 doubles the memory of the whole page's text.
const Stock = styled(Text)({ '&::before': { content: '"\\25cf\\20" / ""' } });

interface Props {
  view: ProductView;
  choice: Choice;
  offer: ProductOffer;
}

export function BuyBox({ view, choice, offer }: Props): ReactNode {
  const { name, brand_name, option_name } = offer.product;
  const { rating, summary } = view;
  return (
    <>
      <Stack gap={10}>
        <Eyebrow>
          <Link to={view.brandPath}>
            <Bdi>{brand_name}</Bdi>
          </Link>
        </Eyebrow>
        <Name as="h1">
          <Bdi>{name}</Bdi>
        </Name>
        {rating && (
          <Row gap={8}>
            <Stars value={rating.average} />
            <Text size="sm">
              <a href="#ratings">
                {t('{count, plural, one {# rating} other {# ratings}}', { count: rating.count })}
              </a>
            </Text>
          </Row>
        )}
        {summary && (
          <Text tone="muted" {...languageOfText(summary)}>
            {summary}
          </Text>
        )}
      </Stack>
      <Stack gap={2} aria-live="polite">
        <Row gap={10}>
          <LargePrice amount={choice.price} former={choice.former} />
          <OfferBadges {...choice} />
        </Row>
        <Text size="xs" tone="muted">
          {choice.priceNote}
        </Text>
      </Stack>
      <VariantPicker optionName={option_name} choices={view.choices} chosen={choice} />
      <Stack gap={12}>
        <Row spread>
          <Stock size="sm" strong tone={choice.soldOut ? 'danger' : 'success'}>
            {choice.stockLabel}
          </Stock>
          {choice.bestBefore && (
            <Text size="sm" strong={!!choice.shortDated}>
              {choice.bestBefore}
            </Text>
          )}
        </Row>
        <BuyBar choice={choice}>
          <Slot
            slot={productPurchase}
            props={offer}
            fallback={
              <Text tone="danger">
                {t('Ordering is unavailable just now. Please try again shortly.')}
              </Text>
            }
          />
        </BuyBar>
        <Slot slot={choice.soldOut ? productSoldOut : productSubscribe} props={offer} />
        {!choice.soldOut && (
          <Slot slot={productLending} props={{ amount: choice.price, lenders: view.lenders }} />
        )}
      </Stack>
    </>
  );
}
