/** The code of the 404 for a path that the API does not serve, as against a thing that is not there. */
export const UNKNOWN_CALL = 'unknown_call';
