import { MAX_REVIEW_LENGTH } from '@afiya/contracts/account/limits';
import { rateProduct, type Rateable } from '@afiya/contracts/account/ratings';
import { productPath } from '@afiya/contracts/catalog/paths';
import { useHost } from '@afiya/platform';
import { Bdi, Button, Card, Heading, Row, Stack, Stars, t, Text, TextArea } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { Form, Submit } from '../../shared/forms/form';
import { useFormDrafts } from '../../shared/forms/form-drafts';
import { useForm } from '../../shared/forms/use-form';
import { Thumbnail } from '../../shared/thumbnail';
import { StarInput } from './star-input';

const Head = styled.div({
  display: 'flex',
  alignItems: 'center',
  gap: 16,
  overflowWrap: 'anywhere',
  '& a': { color: 'inherit', textDecoration: 'none' },
});

const Review = styled(Text)({ whiteSpace: 'pre-line', overflowWrap: 'anywhere' });

export function RatingCard({
  rateable,
  token,
  order,
}: {
  rateable: Rateable;
  token?: string;
  order?: string;
}): ReactNode {
  const { api, toast } = useHost();
  const { product } = rateable;
  const [rating, setRating] = useState(rateable.rating);
  const draftName = `rating ${product.id}`;
  const wasEditing = useFormDrafts().some(({ name }) => name === draftName);
  const [mode, setMode] = useState<'shown' | 'editing' | 'saved'>(
    rating && !wasEditing ? 'shown' : 'editing',
  );
  const form = useForm<{ stars?: string; text: string }>(async ({ stars, text }) => {
    const { data } = await api.call(rateProduct, {
      body: { token, order, product_id: product.id, stars: Number(stars ?? 0), text },
    });
    setRating(data.rating);
    setMode('saved');
    toast.show({ type: 'success', message: t('Thank you for your rating') });
  });

  return (
    <Card as="article" aria-label={product.name}>
      <Stack gap={14}>
        <Head>
          <Thumbnail url={product.image_url} pixels={80} />
          <div>
            <Text size="sm" tone="muted">
              <Bdi>{product.brand_name}</Bdi>
            </Text>
            <Heading size="panel">
              <Link to={productPath(product.slug)}>
                <Bdi>{product.name}</Bdi>
              </Link>
            </Heading>
          </div>
        </Head>
        {rating && mode !== 'editing' ? (
          <>
            <Row spread>
              <Stars value={rating.stars} size={24} />
              <Button
                variant="secondary"
                size="sm"
                autoFocus={mode === 'saved'}
                onClick={() => setMode('editing')}
              >
                {t('Edit rating')}
              </Button>
            </Row>
            {rating.text && (
              <Review tone="muted" dir="auto">
                {rating.text}
              </Review>
            )}
          </>
        ) : (
          <Form state={form} draftName={draftName}>
            <StarInput {...form.field('stars')} defaultValue={rating?.stars} />
            <TextArea
              {...form.field('text')}
              label={t('Your review')}
              optional
              hint={t('Shown with your first name and initial.')}
              rows={3}
              maxLength={MAX_REVIEW_LENGTH}
              defaultValue={rating?.text}
            />
            <Row>
              <Submit state={form}>{t('Save rating')}</Submit>
            </Row>
          </Form>
        )}
      </Stack>
    </Card>
  );
}
