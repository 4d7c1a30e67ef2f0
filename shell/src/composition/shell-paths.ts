/** Where a browser reports that a release failed in it. */
export const FAULTS_PATH = '/shell/faults';
