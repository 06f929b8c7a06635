// A moment as the fields of a `struct_time`, by the browser's calendar and time zone.
import { OverflowError } from "gridbuild-runtime";

const DAY = 86400000;

export function utc_fields(seconds) {
  const date = new Date(seconds * 1000);
  if (Number.isNaN(+date)) throw new OverflowError("timestamp out of range");
  const yearDay = (date - new Date(date).setUTCMonth(0, 1)) / DAY + 1;
  const day = [date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate()];
  return [...day, date.getUTCHours(), date.getUTCMinutes(), date.getUTCSeconds(), (date.getUTCDay() + 6) % 7, yearDay, 0];
}

export function local_fields(seconds) {
  const date = new Date(seconds * 1000);
  const behind = date.getTimezoneOffset();
  const isSummer = [0, 6].some((month) => new Date(date.getFullYear(), month).getTimezoneOffset() > behind);
  return [...utc_fields(seconds - behind * 60).slice(0, -1), +isSummer];
}
