import styled from '@emotion/styled';
import JsBarcode from 'jsbarcode';
import type { ReactNode } from 'react';

/** Scanners need this many empty modules on each side. */
const QUIET = 10;

const Bars = styled.svg({
  display: 'block',
  inlineSize: '100%',
  maxInlineSize: '80mm',
  blockSize: '13mm',
  marginBlock: 6,
});

/** Code 128, which every hand scanner reads. */
export function Barcode({ text }: { text: string }): ReactNode {
  const made: { encodings?: { data: string }[] } = {};
  JsBarcode(made, text, { format: 'CODE128' });
  const modules = made.encodings?.map(({ data }) => data).join('') ?? '';
  const path = [...modules.matchAll(/1+/g)]
    .map(({ 0: bar, index }) => `M${index} 0h${bar.length}v1H${index}z`)
    .join('');
  return (
    <Bars
      viewBox={`${-QUIET} 0 ${modules.length + 2 * QUIET} 1`}
      preserveAspectRatio="none"
      role="img"
      aria-label={`Barcode of ${text}`}
    >
      <path d={path} fill="#000" shapeRendering="crispEdges" />
    </Bars>
  );
}
