import styled from '@emotion/styled';
import type { ReactNode } from 'react';

// A fixed box, so that nothing moves when the picture arrives.
const Image = styled.img({ flex: 'none', inlineSize: 64, blockSize: 24, objectFit: 'contain' });

/** A provider's logo. It has no alt text, since the words beside it name the provider. */
export function ProviderLogo({ url }: { url: string }): ReactNode {
  return <Image src={`${url}?w=160`} alt="" loading="lazy" />;
}
