import { compileCatalog } from '../messages/catalog.js';

export default {
  process: (source, path) => ({
    code: `module.exports = ${JSON.stringify(compileCatalog(source, path))};`,
  }),
};
