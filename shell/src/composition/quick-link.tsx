import type { ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router';

/** An address that the router would leave as it is. */
const PLAIN_ADDRESS = /^(\/|(\/[\w%-]+)+)(\?[\w%=&+-]+)?$/;
const PLAIN_PROP = /^(children|className|dir|aria-.+)$/;

function ServerLink(props: LinkProps): ReactNode {
  const { to, replace, preventScrollReset, ...anchor } = props;
  const isPlain =
    typeof to === 'string' &&
    PLAIN_ADDRESS.test(to) &&
    Object.keys(anchor).every((name) => PLAIN_PROP.test(name));
  return isPlain ? <a {...anchor} href={to} data-discover="true" /> : <Link {...props} />;
}

/** The router's `Link`. A page has dozens, and on the server most need none of its dozen hooks. */
export const QuickLink = (typeof document === 'undefined' ? ServerLink : Link) as typeof Link;
