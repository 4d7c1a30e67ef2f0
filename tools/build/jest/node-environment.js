import { TestEnvironment } from 'jest-environment-node';
import '../short-run.cjs';
import { disableAsyncStores } from './async-stores.js';
import { bindBuiltIns } from './built-ins.js';
import { withSourceLines } from './compile-source.js';

export default class NodeEnvironment extends TestEnvironment {
  constructor(config, context) {
    super(config, context);
    // A test and the code outside its sandbox must mean the same classes, for `instanceof` and spies.
    if (config.projectConfig.testEnvironmentOptions.sharesModules)
      Object.assign(this.global, { Date, Map, Set });
    bindBuiltIns(this.context);
    this.global.importOutsideSandbox = (name) => import(name);
  }

  // Jest knows the source's lines only for the code that it has compiled itself.
  handleTestEvent({ name }) {
    const format = Error.prepareStackTrace;
    if (name !== 'setup' || format.knowsOutside) return;
    Error.prepareStackTrace = (error, frames) => withSourceLines(format(error, frames));
    Error.prepareStackTrace.knowsOutside = true;
  }

  async teardown() {
    disableAsyncStores();
    await super.teardown();
  }
}
