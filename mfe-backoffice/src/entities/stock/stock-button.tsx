import { LOW_STOCK } from '@afiya/contracts/backoffice/limits';
import { Button, color } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { useDialog } from '../../shared/forms/form-drafts';
import { formatCount } from '../../shared/formatting';
import { StockDialog, type Stocked } from './stock-dialog';

const LOOKS = {
  out: { background: color.dangerSoft, color: color.danger },
  low: { background: color.saffronSoft, color: color.saffronInk },
  fine: { background: color.ground, color: color.ink },
};

const Level = styled(Button)<{ level: keyof typeof LOOKS }>(({ level }) => ({
  ...LOOKS[level],
  paddingInline: 12,
  borderColor: color.line,
  fontSize: '.8125rem',
  whiteSpace: 'nowrap',
}));

/** Shows how the stock stands, and opens the dialog that changes it. */
export function StockButton({ productId, name, variants }: Stocked): ReactNode {
  const [isOpen, setOpen] = useDialog(`stock ${variants[0]?.id}`);
  const counts = variants.flatMap(({ stock }) => (stock === null ? [] : [Math.max(stock, 0)]));
  const total = counts.reduce((sum, count) => sum + count, 0);
  const isOut = total === 0 && counts.length === variants.length;
  const level = isOut ? 'out' : Math.min(...counts) <= LOW_STOCK ? 'low' : 'fine';
  const text = isOut
    ? 'None left'
    : counts.length > 0
      ? `${formatCount(total)} in stock`
      : 'Not counted';
  return (
    <>
      <Level
        variant="quiet"
        size="sm"
        level={level}
        aria-label={`${text}: update the stock of ${name}`}
        onClick={() => setOpen(true)}
      >
        {text}
      </Level>
      {isOpen && (
        <StockDialog
          productId={productId}
          name={name}
          variants={variants}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
