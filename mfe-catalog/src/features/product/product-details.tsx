import { Bdi, languageOfText, Prose, Row, t, Text } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Chip } from '../../shared/layout/chip';
import { Disclosure } from '../../shared/layout/disclosure';
import type { ProductView } from './load-product';

const Description = styled(Prose)({ '& :is(h1,h2)': { fontSize: '1.25em' } });
const Note = styled(Text)({ whiteSpace: 'pre-line' });

export function ProductDetails({ view, sku }: { view: ProductView; sku: string }): ReactNode {
  const { descriptionHtml, notes, tags } = view;
  return (
    <>
      {tags.length > 0 && (
        <Row gap={8}>
          {tags.map(({ name, path }) => (
            <Chip key={path} to={path}>
              <Bdi>{name}</Bdi>
            </Chip>
          ))}
        </Row>
      )}
      <div>
        {descriptionHtml && (
          <Disclosure title={<h2>{t('Description')}</h2>} open>
            {/* The API has cleaned it against an allow-list. */}
            <Description
              {...languageOfText(descriptionHtml)}
              dangerouslySetInnerHTML={{ __html: descriptionHtml }}
            />
          </Disclosure>
        )}
        {notes.map(({ title, text }) => (
          <Disclosure key={title} title={<h2>{title}</h2>}>
            <Note {...languageOfText(text)}>{text}</Note>
          </Disclosure>
        ))}
        {sku && (
          <Text size="xs" tone="muted">
            {t('SKU {sku}', { sku })}
          </Text>
        )}
      </div>
    </>
  );
}
