// The tab's title and icon, which show from behind other tabs that it is your turn.

function icon(ground: string, card: string) {
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">` +
    `<rect width="32" height="32" rx="7" fill="${ground}"/>` +
    `<rect x="8" y="5" width="16" height="22" rx="3" fill="${card}"/>` +
    `<path d="M12 10l4 6 4-6m-4 6v6" fill="none" stroke="#c4202b" stroke-width="3"/></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** `words` are "" when it is somebody else's turn. */
export function showTurn(words: string) {
  const link = document.querySelector<HTMLLinkElement>("link[rel=icon]");
  const href = words ? icon("#f2b93b", "#fff") : icon("#17603f", "#fffdf7");
  document.title = words ? `● ${words} · Yaniv` : "Yaniv";
  if (link && link.href !== href) link.href = href;
}
