import type { Manifest } from '@afiya/contracts/releases/manifest';
import { headerAccount } from '@afiya/contracts/shell/slots';

export const manifest: Manifest = {
  remote: 'account',
  routes: [
    { id: 'login', path: '/login', page: './pages/login/page', loader: './pages/login/loader' },
  ],
  fills: [{ slot: headerAccount, module: './fills/header' }],
};
