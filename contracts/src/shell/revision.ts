/**
 * The registry's answer names the API's revision in this header. Any other answer that carries it is
 * the same for everyone, and holds for as long as the registry names that revision.
 */
export const REVISION_HEADER = 'afiya-revision';
