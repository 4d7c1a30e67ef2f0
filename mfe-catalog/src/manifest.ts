import type { Manifest } from '@afiya/contracts/releases/manifest';
import { headerNavigation } from '@afiya/contracts/shell/slots';

export const manifest: Manifest = {
  remote: 'catalog',
  routes: [{ id: 'home', path: '/', page: './pages/home/page', loader: './pages/home/loader' }],
  fills: [{ slot: headerNavigation, module: './fills/header' }],
};
