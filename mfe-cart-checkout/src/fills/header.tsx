import type { ReactNode } from 'react';
import { Link } from 'react-router';

export function Fill(): ReactNode {
  return <Link to="/checkout">checkout</Link>;
}
