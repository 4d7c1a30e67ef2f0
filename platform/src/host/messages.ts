// Apart from the host's index, so that only a server bundles it.
export { default as platformMessages } from '../locales/ar.po';
