/** `GET` answers who is signed in; `POST /session/<action>` stands for the API's call of that name. */
export const SESSION_PATH = '/session';
export const AUTHENTICATION_PATH = '/api/authentication';
export const SIGN_OUT_ACTION = 'logout';
