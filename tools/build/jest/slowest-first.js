import Sequencer from '@jest/test-sequencer';

const isSimulation = ({ path }) => /-(simulation|model)\.test\./.test(path);

/** With no earlier run to go by, Jest takes a file's size for its duration, and would end on one core. */
export default class SlowestFirst extends Sequencer {
  sort(tests) {
    return super.sort(tests).sort((a, b) => isSimulation(b) - isSimulation(a));
  }
}
