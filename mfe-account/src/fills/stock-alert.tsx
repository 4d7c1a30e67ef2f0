import type { ProductOffer } from '@afiya/contracts/catalog/slots';
import { bellIcon, Button, Icon, joinParts, t } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { useOnDemand } from '../shared/use-on-demand';

export function Fill({ product, variant_id, variants }: ProductOffer): ReactNode {
  const [Ask, open, close] = useOnDemand(
    async () => (await import('../features/wishlist/stock-alert-dialog')).StockAlertDialog,
  );
  const value = variants.find(({ id }) => id === variant_id)?.value;
  return (
    <>
      <Button variant="secondary" size="lg" block aria-haspopup="dialog" onClick={open}>
        <Icon path={bellIcon} />
        {t('Email me when it is back')}
      </Button>
      {Ask && (
        <Ask variantId={variant_id} name={joinParts([product.name, value])} onClose={close} />
      )}
    </>
  );
}
