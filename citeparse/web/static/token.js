// The project's token, which comes in the address that `serve` prints.
// It is kept in localStorage, which only pages of this very port can read. All their tabs share it, so one that was
// left open goes on once the address of a restarted server has been opened.

const KEY = "citeparse-token";

const authorizationFor = (token) => ({ Authorization: `Bearer ${token}` });

export const token = () => localStorage.getItem(KEY) ?? "";
export const authorization = () => authorizationFor(token());

/** An address from the browser's history has an old token, which must not replace the present one. */
export async function takeTokenFromAddress() {
  const given = new URLSearchParams(location.search).get("token");
  if (!given) return;
  const answer = await fetch("/project/access", { headers: authorizationFor(given) }).catch(() => null);
  if (!answer?.ok) return;
  localStorage.setItem(KEY, given);
  history.replaceState(null, "", location.pathname); // a browser notes the page's address on each file that it saves
}
