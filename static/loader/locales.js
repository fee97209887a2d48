// What Unicode's data says of a language tag.
/* global FIRST_DAYS */

// With its likeliest script and region filled in: zh-TW is zh-Hant-TW.
export function likely(tag) {
  try {
    return new Intl.Locale(tag).maximize();
  } catch {
    return {}; // a system's own name for a locale, such as "C"
  }
}

// In the browser's region, from 1 for Monday to 7 for Sunday.
export const firstDayOfWeek = () => FIRST_DAYS[likely(navigator.language).region] ?? 1;
