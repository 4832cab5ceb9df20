// The page's side of working offline. `sw.js` is the other.

/**
 * Has the whole site kept, and any new version fetched for a later start.
 * @param {string} base
 */
export function workOffline(base) {
  // Only a secure page has service workers.
  navigator.serviceWorker?.register(new URL("sw.js", base)).catch(console.warn);
}

/**
 * Reloads the page as a new version, if one is waiting and no game is being resumed. Says whether it does.
 * @param {string} base
 */
export async function takeNewVersion(base) {
  const registration = await navigator.serviceWorker?.getRegistration(base).catch(() => undefined);
  const waiting = registration?.scope === base && registration.waiting;
  if (!waiting || !navigator.serviceWorker.controller || location.hash.startsWith("#/game/")) return false;
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
  waiting.postMessage("take over");
  return true;
}
