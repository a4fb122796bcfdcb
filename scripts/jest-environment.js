import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

const BUILT_INS = 'Array, Boolean, JSON, Map, Math, Number, Object, Set, String, Symbol, WeakMap';

/**
 * In Jest's sandbox each use of a global goes through a slow interceptor, which is most of the time
 * of a test that plays whole matches. A constant of the same name is found first.
 */
export default class QuickGlobals extends TestEnvironment {
  constructor(config, context) {
    super(config, context);
    runInContext(`const { ${BUILT_INS} } = globalThis;`, this.getVmContext());
  }
}
