/** One name for HTTP and HTTPS, since a site can be reached by both. */
export const SIGN_IN_COOKIE = "battleship.sign-in";
