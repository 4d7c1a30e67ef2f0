export { AccountFrame as Fill } from '../features/account-menu/account-frame';
