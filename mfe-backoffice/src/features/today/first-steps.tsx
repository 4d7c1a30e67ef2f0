import { settingDefaults, updateSettings } from '@afiya/contracts/backoffice/settings';
import type { Today } from '@afiya/contracts/backoffice/today';
import { getSettings } from '@afiya/contracts/shell/endpoints';
import type { Host } from '@afiya/platform';
import {
  ButtonLink,
  checkIcon,
  color,
  fontSize,
  Icon,
  Row,
  Text,
  VisuallyHidden,
} from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { ActionButton } from '../../shared/forms/action-button';
import { DELIVERY } from '../../shared/layout/admin-sections';
import { INSET, MutedText, Panel, PlainButtonLink, WIDE } from '../../shared/layout/panel';

type Step = NonNullable<Today['first_steps']>[number];

const STEPS: Partial<
  Record<Step['id'], { title: string; advice: string; action: string; to: string }>
> = {
  import: {
    title: 'Bring in your products',
    advice: 'From a Shopify or WooCommerce export, or a spreadsheet.',
    action: 'Import a catalogue',
    to: '/admin/products/import',
  },
  brand: {
    title: 'Make it yours',
    advice: 'Name the shop, and give it your logo or your colours.',
    action: 'Set up your brand',
    to: '/admin/storefront/brand',
  },
  delivery: {
    title: 'Say how you deliver',
    advice: 'Fees, days, emirates, express and pickup.',
    action: 'Set up delivery',
    to: DELIVERY,
  },
  payments: {
    title: 'Choose how you are paid',
    advice:
      "Cash on delivery works already. Cards and instalments need a provider's keys, set where the shop runs.",
    action: 'Review payments',
    to: '/admin/settings',
  },
  order: {
    title: 'Place a test order',
    advice:
      'Buy something as a shopper would, with cash, and then cancel it here. It uses up an invoice number.',
    action: 'Open the shop',
    to: '/shop',
  },
};

const List = styled.ol({
  margin: 0,
  padding: 0,
  listStyle: 'none',
  '& li': {
    display: 'grid',
    gridTemplateColumns: '28px minmax(0,1fr)',
    alignItems: 'center',
    gap: '10px 14px',
    padding: `12px ${INSET}`,
    borderBlockStart: `1px solid ${color.line}`,
    [WIDE]: { gridTemplateColumns: '28px minmax(0,1fr) auto' },
  },
});

const Actions = styled(Row)({ gridColumn: 2, [WIDE]: { gridColumn: 3 } });

const Mark = styled.span<{ isDone: boolean }>(({ isDone }) => ({
  display: 'grid',
  placeItems: 'center',
  blockSize: 28,
  borderRadius: '50%',
  background: isDone ? color.success : color.sand,
  color: isDone ? color.surface : color.ink,
  fontSize: fontSize.sm,
}));

/** Saving the ceiling as it stands records the choice. */
async function keepCash(api: Host['api']): Promise<void> {
  const { data } = await api.call(getSettings);
  const ceiling = Number(data.find(({ key }) => key === 'cod_max_total')?.value);
  await api.call(updateSettings, {
    body: { cod_max_total: ceiling || settingDefaults.cod_max_total },
  });
}

export function FirstSteps({ steps = [] }: { steps?: Step[] }): ReactNode {
  if (steps.length === 0) return null;
  const next = steps.find(({ done }) => !done);

  return (
    <Panel
      title="First steps"
      aside={`${steps.filter(({ done }) => done).length} of ${steps.length} done`}
      flush
    >
      <List>
        {steps.map(({ id, done }, at) => {
          const step = STEPS[id];
          if (!step) return null;
          const variant = id === next?.id ? 'primary' : 'secondary';
          return (
            <li key={id}>
              <Mark isDone={done} aria-hidden>
                {done ? <Icon path={checkIcon} size={16} /> : at + 1}
              </Mark>
              <div>
                <Text strong={!done} tone={done ? 'muted' : 'ink'}>
                  {step.title}
                  {done && <VisuallyHidden>: done</VisuallyHidden>}
                </Text>
                {!done && <MutedText>{step.advice}</MutedText>}
              </div>
              {!done && (
                <Actions gap={8}>
                  {id === 'payments' && (
                    <ActionButton act={keepCash} done="Shoppers pay in cash on delivery">
                      Start with cash
                    </ActionButton>
                  )}
                  {id === 'order' ? (
                    <PlainButtonLink href={step.to} variant={variant} size="sm">
                      {step.action}
                    </PlainButtonLink>
                  ) : (
                    <ButtonLink to={step.to} variant={variant} size="sm">
                      {step.action}
                    </ButtonLink>
                  )}
                </Actions>
              )}
            </li>
          );
        })}
      </List>
    </Panel>
  );
}
