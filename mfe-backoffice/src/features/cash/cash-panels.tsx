import { undoRemittance, type CashOwed, type Remittance } from '@afiya/contracts/backoffice/cash';
import type { PageMeta } from '@afiya/contracts/common/paging';
import { Button, formatAed, Row, Text, TextLink } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useState, type ReactNode } from 'react';
import { pluralise, shortDate, shortMoment } from '../../shared/formatting';
import { ActionButton } from '../../shared/forms/action-button';
import { orderPath } from '../../shared/layout/admin-sections';
import { Inset, MutedText, Panel } from '../../shared/layout/panel';
import { Lines, Pager, Rows, SplitRow } from '../../shared/lists/list';
import { RemittanceDialog } from './remittance-dialog';

export function OwedPanel({ owed }: { owed: CashOwed[] }): ReactNode {
  const [open, setOpen] = useState<CashOwed | null>(null);
  return (
    <Panel title="Owed by couriers" flush>
      {owed.length === 0 && (
        <Inset>
          <MutedText>
            Nothing. A cash order shows here once it is delivered, if you named its courier.
          </MutedText>
        </Inset>
      )}
      <Rows>
        {owed.map((debt) => (
          <SplitRow key={debt.courier}>
            <Lines>
              <Text strong>
                <bdi>{debt.courier}</bdi> · {formatAed(debt.total.amount)}
              </Text>
              <MutedText>
                {pluralise(debt.count, 'order')}, the oldest delivered{' '}
                {shortDate(debt.orders[0]?.delivered_at ?? '')}
              </MutedText>
            </Lines>
            <Button
              size="sm"
              aria-label={`Record cash from ${debt.courier}`}
              onClick={() => setOpen(debt)}
            >
              Record cash
            </Button>
          </SplitRow>
        ))}
      </Rows>
      {open && (
        <RemittanceDialog
          owed={owed.find(({ courier }) => courier === open.courier) ?? open}
          onClose={() => setOpen(null)}
        />
      )}
    </Panel>
  );
}

const References = styled.details({ '& summary': { paddingBlock: 4, cursor: 'pointer' } });

export function RemittancesPanel({
  data,
  meta,
}: {
  data: Remittance[];
  meta: PageMeta;
}): ReactNode {
  if (meta.total === 0) return null;
  return (
    <>
      <Panel title="Handed over" flush>
        <Rows>
          {data.map(({ id, courier, at, by, references, collected, received, note }) => (
            <SplitRow key={id}>
              <Lines>
                <Text strong>
                  <bdi>{courier}</bdi> · {formatAed(received.amount)}
                  {received.amount !== collected.amount && ` of ${formatAed(collected.amount)}`}
                </Text>
                <MutedText>{[shortMoment(at), by, note].filter(Boolean).join(' · ')}</MutedText>
                <References>
                  <summary>{pluralise(references.length, 'order')}</summary>
                  <Row gap={12}>
                    {references.map((reference) => (
                      <TextLink key={reference} to={orderPath(reference)}>
                        {reference}
                      </TextLink>
                    ))}
                  </Row>
                </References>
              </Lines>
              <ActionButton
                variant="quiet"
                aria-label={`Undo ${formatAed(received.amount)} from ${courier}`}
                act={(api) => api.call(undoRemittance, { params: { id } })}
                done={`${courier} owes that cash again`}
                ask={{
                  title: 'Take this back?',
                  text: `${courier} will owe the cash of these orders again.`,
                  confirm: 'Take it back',
                }}
              >
                Undo
              </ActionButton>
            </SplitRow>
          ))}
        </Rows>
      </Panel>
      {meta.last_page > 1 && <Pager meta={meta} noun="remittance" />}
    </>
  );
}
