import type { ReactNode } from 'react';
import { useSettings } from '../store/use-slice';

/** The document's title, followed by the shop's name. Every page renders exactly one title. */
export function PageTitle({ children }: { readonly children: string }): ReactNode {
  return <title>{`${children} | ${useSettings().shop_name}`}</title>;
}
