import type { listBatches } from '@afiya/contracts/backoffice/batches';
import type { EndpointAnswer } from '@afiya/contracts/common/endpoint';
import { Button, Row, type ButtonProps } from '@afiya/shared-ui';
import type { ComponentProps, ReactNode } from 'react';
import { lineName } from '../../entities/order/line-editor';
import { formatCount } from '../../shared/formatting';
import { useDialog } from '../../shared/forms/form-drafts';
import { MutedText, Panel } from '../../shared/layout/panel';
import { Lines, Rows, WrappingRow } from '../../shared/lists/list';
import { ReceiveDialog } from './receive-dialog';

type Product = NonNullable<EndpointAnswer<typeof listBatches>['product']>;

export function ReceiveButton({
  goods,
  undated,
  ...button
}: Omit<ComponentProps<typeof ReceiveDialog>, 'onClose'> & ButtonProps): ReactNode {
  const [isOpen, setOpen] = useDialog(`${undated ? 'assign' : 'receive'} ${goods?.id ?? ''}`);
  return (
    <>
      <Button size="sm" {...button} onClick={() => setOpen(true)} />
      {isOpen && <ReceiveDialog goods={goods} undated={undated} onClose={() => setOpen(false)} />}
    </>
  );
}

function describeStock({ stock, undated }: Product['variants'][number]): string {
  if (stock === null) return 'Not counted';
  if (undated < 0) return `${formatCount(-undated)} sold beyond the stock`;
  return `${formatCount(stock)} to sell${undated > 0 ? `, of which ${formatCount(undated)} undated` : ''}`;
}

export function ProductStock({ product }: { product: Product }): ReactNode {
  return (
    <Panel title="Stock" aside="Batches sell first, then the undated units" flush>
      <Rows>
        {product.variants.map((variant) => {
          const { id, value, stock, undated } = variant;
          const goods = { id, name: lineName(product.name, value), stock };
          return (
            <WrappingRow key={id}>
              <Lines>
                <bdi>{value || product.name}</bdi>
                <MutedText>{describeStock(variant)}</MutedText>
              </Lines>
              <Row gap={8}>
                <ReceiveButton
                  goods={goods}
                  variant="secondary"
                  aria-label={`Receive a batch of ${goods.name}`}
                >
                  Receive a batch
                </ReceiveButton>
                {undated > 0 && (
                  <ReceiveButton
                    goods={goods}
                    undated={undated}
                    variant="secondary"
                    aria-label={`Assign undated units of ${goods.name}`}
                  >
                    Assign undated units
                  </ReceiveButton>
                )}
              </Row>
            </WrappingRow>
          );
        })}
      </Rows>
    </Panel>
  );
}
