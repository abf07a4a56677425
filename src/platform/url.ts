/**
 * The URL after the last `replaceUrl`. Restored when `popstate` returns to an entry with an older
 * URL.
 */
export const lastSetUrl = { href: '' };

export function replaceUrl(url?: string) {
  history.replaceState(history.state, '', url);
  lastSetUrl.href = location.href;
}

export const getAppUrl = () => location.origin + location.pathname;
