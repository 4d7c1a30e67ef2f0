export { loadLinkState as loader } from '../../features/sign-in/link-state';
