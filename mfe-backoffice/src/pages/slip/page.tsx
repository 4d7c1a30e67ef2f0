import type { PageProps } from '@afiya/platform';
import { arrowLeftIcon, Button, ButtonLink, gutter, Icon, Row } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { PackingSlip } from '../../features/order/packing-slip';
import { printerIcon } from '../../shared/icons';
import { MAIN_ID, ScreenTitle } from '../../features/screen/screen';
import { orderPath } from '../../shared/layout/admin-sections';
import type { loader } from '../order/loader';

const Main = styled.main({
  inlineSize: '100%',
  maxInlineSize: 820,
  marginInline: 'auto',
  padding: `20px ${gutter} 48px`,
  '@media print': { maxInlineSize: 'none', padding: '6mm 6mm 0' },
});

const Tools = styled(Row)({ marginBlockEnd: 16, '@media print': { display: 'none' } });

export function Page({ data: order }: PageProps<typeof loader>): ReactNode {
  return (
    <Main id={MAIN_ID} tabIndex={-1}>
      <ScreenTitle>{`Packing slip ${order.reference_number}`}</ScreenTitle>
      <Tools spread>
        <ButtonLink to={orderPath(order.reference_number)} variant="quiet">
          <Icon path={arrowLeftIcon} size={18} />
          Back to the order
        </ButtonLink>
        <Button onClick={() => print()}>
          <Icon path={printerIcon} size={18} />
          Print
        </Button>
      </Tools>
      <PackingSlip order={order} />
    </Main>
  );
}
