// Notices that the site has moved, which the offline copy would otherwise hide for ever.

const PATIENCE_MS = 10_000;

// A script cannot read where the redirect leads, but a navigation that is answered with it follows.
export async function findRedirect(url) {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const options = { method: "HEAD", redirect: "manual", cache: "no-store", signal };
  const response = await fetch(url, options).catch(() => undefined);
  return response?.type === "opaqueredirect" ? response : undefined;
}
