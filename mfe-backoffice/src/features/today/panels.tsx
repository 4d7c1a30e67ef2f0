import type { Today } from '@afiya/contracts/backoffice/today';
import { Badge, Notice, TextLink } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Inset, Panel, Quiet } from '../../frame/panel';
import { editPath } from '../../frame/sections';
import { counted, figure, shortDay } from '../../frame/words';
import { StockButton } from '../../goods/stock-button';
import { OrderRow } from '../../handling/order-row';
import { Above, Lines, RowLink, Rows, SplitRow } from '../../lists/list';

interface Props {
  title: string;
  list: { data: unknown[]; total: number };
  /** Where the rest are. */
  more?: string;
  empty: string;
  children: ReactNode;
}

function FirstFew({ title, list: { data, total }, more, empty, children }: Props): ReactNode {
  const shown = data.length < total && `${data.length} of ${figure(total)}`;
  return (
    <Panel
      title={title}
      flush
      aside={shown && more ? <TextLink to={more}>{shown}: see more</TextLink> : shown}
    >
      {total > 0 ? (
        <Rows>{children}</Rows>
      ) : (
        <Inset>
          <Quiet>{empty}</Quiet>
        </Inset>
      )}
    </Panel>
  );
}

export function Queue({
  now,
  ...panel
}: Omit<Props, 'children' | 'list'> & { list: Today['to_send']; now: string }): ReactNode {
  return (
    <FirstFew {...panel}>
      {panel.list.data.map((order) => (
        <OrderRow key={order.reference_number} order={order} now={now} />
      ))}
    </FirstFew>
  );
}

export function LowStock({ list }: { list: Today['low_stock'] }): ReactNode {
  return (
    <FirstFew
      title="Low stock"
      list={list}
      more="/admin/products?view=low_stock"
      empty="Nothing is running out."
    >
      {list.data.map(({ product_id, variant_id: id, name, value, stock }) => (
        <SplitRow key={id}>
          <Lines>
            <RowLink to={editPath(product_id)} dir="auto">
              {name}
            </RowLink>
            <Quiet dir="auto">{value}</Quiet>
          </Lines>
          <Above>
            <StockButton name={name} variants={[{ id, value, stock }]} />
          </Above>
        </SplitRow>
      ))}
    </FirstFew>
  );
}

export function FailedRenewals({ list }: { list: Today['failed_renewals'] }): ReactNode {
  return (
    <FirstFew title="Failed renewals" list={list} empty="No subscription has a failed payment.">
      {list.data.map(({ id, name, email, reason, failures, retry_on }) => (
        <SplitRow key={id}>
          <Lines>
            <RowLink to={`/admin/orders?q=${encodeURIComponent(email)}`} dir="auto">
              {name}
            </RowLink>
            <Quiet>
              {reason} ({counted(failures, 'time')})
            </Quiet>
          </Lines>
          <Badge tone={retry_on ? 'warning' : 'danger'}>
            {retry_on ? `Next try ${shortDay(retry_on)}` : 'Paused'}
          </Badge>
        </SplitRow>
      ))}
    </FirstFew>
  );
}

export function Warnings({ today }: { today: Today }): ReactNode {
  return (
    <>
      {today.needed_to_go_live > 0 && (
        <Notice tone="warning">
          {counted(today.needed_to_go_live, 'thing')} to do before you sell for real.{' '}
          <Link to="/admin/settings">See&nbsp;the&nbsp;list</Link>
        </Notice>
      )}
      {today.failed_mail > 0 && (
        <Notice tone="warning">
          {counted(today.failed_mail, 'e-mail')} could not be sent.{' '}
          <Link to="/admin/mail">See why</Link>
        </Notice>
      )}
    </>
  );
}
