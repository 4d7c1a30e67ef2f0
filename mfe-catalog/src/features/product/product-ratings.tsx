import {
  Bdi,
  Card,
  color,
  Heading,
  languageOfText,
  rich,
  Row,
  Stack,
  Stars,
  t,
  Text,
} from '@afiya/shared-ui';
import { css } from '@emotion/react';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Section } from '../../shared/layout/section';
import type { ProductView } from './load-product';

const Reviews = styled.div(
  css({
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fill,minmax(min(100%,340px),1fr))',
    gap: 16,
    whiteSpace: 'pre-line',
    overflowWrap: 'anywhere',
    blockquote: { margin: 0, paddingInlineStart: 14, borderInlineStart: `2px solid ${color.line}` },
  }),
);

export function ProductRatings({
  rating,
  reviews,
}: Pick<ProductView, 'rating' | 'reviews'>): ReactNode {
  if (!rating) return null;
  return (
    <Section title={t('Ratings')} id="ratings">
      <Row gap={16}>
        <Heading as="p" size="page">
          {rating.average.toFixed(1)}
        </Heading>
        <div>
          <Stars value={rating.average} size={20} />
          <Text size="sm" tone="muted">
            {t('{count, plural, one {# rating} other {# ratings}}', { count: rating.count })}
          </Text>
        </div>
      </Row>
      <Reviews>
        {reviews.map(({ stars, text, author, date, reply, verified_purchase }, place) => (
          <Card key={place}>
            <Stack gap={10}>
              <Stars value={stars} />
              {text && <p {...languageOfText(text)}>{text}</p>}
              <Text size="sm" tone="muted">
                {rich('{author}, {date}', { author: <Bdi>{author}</Bdi>, date })}
                {verified_purchase && ` · ${t('Verified purchase')}`}
              </Text>
              {reply && (
                <blockquote>
                  <Text size="sm" strong>
                    {t('Our reply')}
                  </Text>
                  <Text size="sm" {...languageOfText(reply.text)}>
                    {reply.text}
                  </Text>
                </blockquote>
              )}
            </Stack>
          </Card>
        ))}
      </Reviews>
    </Section>
  );
}
