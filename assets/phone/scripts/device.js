// What a phone may or may not allow: remembering, and vibrating.

export function recall(key) {
  try {
    return localStorage.getItem(`kibitz.1.${key}`);
  } catch {
    return null;
  }
}

/** Keep a value across reloads, or with null forget it. Private browsing may refuse, and play goes on. */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(`kibitz.1.${key}`);
    else localStorage.setItem(`kibitz.1.${key}`, value);
  } catch {
    return;
  }
}

export function buzz(pattern) {
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(pattern);
}
