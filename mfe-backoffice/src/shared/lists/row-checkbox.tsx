import { color, Row } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { INSET } from '../layout/panel';

/** A checkbox with room around it for a thumb. */
export const RowCheckbox = styled.label({
  position: 'relative',
  zIndex: 1,
  display: 'flex',
  alignItems: 'center',
  gap: 12,
  margin: -10,
  padding: 10,
  '& input': { flex: 'none', inlineSize: 20, blockSize: 20, margin: 0 },
});

/** Over a list whose rows can be ticked. It stays in view with its actions. */
export const SelectionHead = styled(Row)({
  position: 'sticky',
  zIndex: 2,
  insetBlockStart: 0,
  minBlockSize: 52,
  padding: `6px ${INSET}`,
  background: color.surface,
  boxShadow: `0 1px ${color.line}`,
});
