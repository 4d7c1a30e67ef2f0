import type { DeliveryMethod } from '@afiya/contracts/cart-checkout/vocabulary';
import {
  Card,
  formatDubaiDate,
  Heading,
  joinParts,
  rich,
  Stack,
  t,
  Text,
  TextLink,
} from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { useNavigate, useNavigation } from 'react-router';
import { CartNotices } from '../../entities/cart/cart-notices';
import { Totals } from '../../entities/cart/cart-totals';
import { IntervalField } from '../../entities/subscription/interval-field';
import { LineEditor, namedLines } from '../../entities/subscription/line-editor';
import { parsePlan } from '../../entities/subscription/parse-plan';
import { discountName } from '../../entities/subscription/subscription-labels';
import { planPath, type Plan } from '../../entities/subscription/subscription-plan';
import type { Offer } from './use-subscribe-form';

export function PlanSummary({
  plan,
  quote,
  method,
}: Offer & { method: DeliveryMethod }): ReactNode {
  const navigate = useNavigate();
  const { location: coming } = useNavigation();
  // A change shows at once, while its price is on the way.
  const asked = parsePlan(new URLSearchParams(coming?.search));
  const shown = asked.items.length > 0 ? asked : plan;
  const lines = namedLines(quote.items).flatMap((line) =>
    shown.items
      .filter((each) => each.product_variant_id === line.product_variant_id)
      .map((each) => ({ ...line, ...each })),
  );
  const change = (changes: Partial<Plan>) =>
    void navigate(planPath({ ...shown, ...changes }), { replace: true, preventScrollReset: true });
  const { fee, total, vat } = quote.delivery[method];

  return (
    <Card as="section" id="summary" aria-label={t('Your subscription')}>
      <Stack gap={20}>
        <Heading size="panel">{t('Your subscription')}</Heading>
        <LineEditor lines={lines} onChange={(items) => change({ items })} />
        <CartNotices notices={quote.notices} />
        <IntervalField
          value={shown.interval_months}
          onChange={(interval_months) => change({ interval_months })}
        />
        <Text size="sm" tone="muted">
          {t(
            'Your first order is placed today. The next are on {dates}, and so on until you cancel.',
            { dates: joinParts(quote.next_dates.map(formatDubaiDate)) },
          )}
        </Text>
        <Totals
          subtotal={quote.subtotal}
          discount={quote.discount}
          discountName={discountName(quote.discount_percent)}
          coupon_code={null}
          delivery_method={method}
          delivery_fee={fee}
          total={total}
          vat={vat}
          isUpdating={Boolean(coming)}
        />
        <Text size="xs" tone="muted">
          {rich(
            'Codes and offers do not apply to subscriptions. By subscribing you accept our <terms>terms</terms> and <returns>return policy</returns>.',
            {
              terms: <TextLink to="/terms-and-conditions" />,
              returns: <TextLink to="/return-policy" />,
            },
          )}
        </Text>
      </Stack>
    </Card>
  );
}
