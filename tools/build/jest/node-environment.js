import { TestEnvironment } from 'jest-environment-node';
import { bindBuiltIns } from './built-ins.js';

export default class NodeEnvironment extends TestEnvironment {
  constructor(...settings) {
    super(...settings);
    bindBuiltIns(this.context);
    this.global.importOutsideSandbox = (name) => import(name);
  }
}
