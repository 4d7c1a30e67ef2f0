import { color, radius } from '@afiya/shared-ui';
import styled from '@emotion/styled';

const MONOSPACE = 'ui-monospace,SFMono-Regular,Menlo,Consolas,monospace';

export const Code = styled.code({ font: `.8125rem/1.5 ${MONOSPACE}`, overflowWrap: 'anywhere' });

export const CodeBlock = styled.pre({
  margin: 0,
  padding: '12px 14px',
  borderRadius: radius.md,
  background: color.sand,
  font: `.8125rem/1.5 ${MONOSPACE}`,
  whiteSpace: 'pre-wrap',
  overflowWrap: 'anywhere',
});
