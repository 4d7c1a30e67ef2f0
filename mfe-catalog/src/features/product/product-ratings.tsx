import { Card, Heading, Row, Stack, Stars, Text } from '@afiya/shared-ui';
import { css } from '@emotion/react';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { pluralise } from '../../shared/count-of';
import { Section } from '../../shared/layout/section';
import type { ProductView } from './load-product';

const Reviews = styled.div(
  css({
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fill,minmax(min(100%,340px),1fr))',
    gap: 16,
    whiteSpace: 'pre-line',
  }),
);

export function ProductRatings({
  rating,
  reviews,
}: Pick<ProductView, 'rating' | 'reviews'>): ReactNode {
  if (!rating) return null;
  return (
    <Section title="Ratings" id="ratings">
      <Row gap={16}>
        <Heading as="p" size="page">
          {rating.average.toFixed(1)}
        </Heading>
        <div>
          <Stars value={rating.average} size={20} />
          <Text
            size="sm"
            tone="muted"
          >{`${pluralise(rating.count, 'rating')}, from people who bought it here`}</Text>
        </div>
      </Row>
      <Reviews>
        {reviews.map(({ stars, text, author, date }, place) => (
          <Card key={place}>
            <Stack gap={10}>
              <Stars value={stars} />
              <p dir="auto">{text}</p>
              <Text size="sm" tone="muted">
                <bdi>{author}</bdi>, {date}
              </Text>
            </Stack>
          </Card>
        ))}
      </Reviews>
    </Section>
  );
}
