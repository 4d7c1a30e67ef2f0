// What browsers send. The shell's script imports this, so it holds no schema.

/** Where a browser reports an error, and how its page performed. */
export const FAULTS_PATH = '/shell/faults';
export const VITALS_PATH = '/shell/vitals';

/** A browser cuts an error's texts to these lengths. */
export const MAX_SENT_MESSAGE = 1000;
export const MAX_SENT_STACK = 4000;
