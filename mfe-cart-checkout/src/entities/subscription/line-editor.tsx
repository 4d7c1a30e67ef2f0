import type { Subscription } from '@afiya/contracts/cart-checkout/subscription';
import {
  Bdi,
  IconButton,
  joinParts,
  QuantityStepper,
  Row,
  Stack,
  t,
  Text,
  trashIcon,
} from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { PictureRow } from '../../shared/picture-row';
import type { Line } from './subscription-plan';

export interface NamedLine extends Line {
  name: string;
  detail: string;
  picture: string | undefined;
}

export function namedLines(items: Subscription['items']): NamedLine[] {
  return items.map(({ variant, product, quantity, available }) => ({
    product_variant_id: variant.id,
    quantity: Math.max(quantity, 1),
    name: product.name,
    detail: joinParts([variant.value, !available && t('Sold out today')], ' · '),
    picture: variant.media[0]?.url,
  }));
}

export const bareLines = (lines: Line[]): Line[] =>
  lines.map(({ product_variant_id, quantity }) => ({ product_variant_id, quantity }));

/** Quantities to change and lines to remove. The last line stays. */
export function LineEditor({
  lines,
  onChange,
}: {
  lines: NamedLine[];
  onChange: (lines: NamedLine[]) => void;
}): ReactNode {
  return lines.map((line) => (
    <PictureRow key={line.product_variant_id} src={line.picture} size={56}>
      <Stack gap={8}>
        <div>
          <Text strong>
            <Bdi>{line.name}</Bdi>
          </Text>
          <Text size="sm" tone="muted">
            <Bdi>{line.detail}</Bdi>
          </Text>
        </div>
        <Row spread>
          <QuantityStepper
            label={t('Quantity of {name}', { name: line.name })}
            value={line.quantity}
            onChange={(quantity) =>
              onChange(lines.map((each) => (each === line ? { ...line, quantity } : each)))
            }
          />
          {lines.length > 1 && (
            <IconButton
              label={t('Remove {name}', { name: line.name })}
              icon={trashIcon}
              onClick={() => onChange(lines.filter((each) => each !== line))}
            />
          )}
        </Row>
      </Stack>
    </PictureRow>
  ));
}
