import { remoteProject } from '@afiya/build/jest/projects.js';

export default remoteProject();
